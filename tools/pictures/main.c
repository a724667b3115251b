// make-pictures FOLDER: writes the generated files, laid out as in the source
// tree. A board's README is copied, with its pin table renewed.
#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "pictures/pictures.h"

static const char *folder;

void svg_begin(FILE *out, int width, int height)
{
    fprintf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
            "viewBox='0 0 %d %d' font-family='sans-serif' font-size='13'>\n"
            "<!-- Written by make pictures. -->\n"
            "<rect width='100%%' height='100%%' fill='#fff'/>\n",
            width, height, width, height);
}

void svg_end(FILE *out)
{
    fputs("</svg>\n", out);
}

void svg_text(FILE *out, int x, int y, const char *style, const char *text)
{
    fprintf(out, "<text x='%d' y='%d' %s>%s</text>\n", x, y, style, text);
}

static void copy_readme(const struct board *board, FILE *out)
{
    char line[1024];
    snprintf(line, sizeof line, "boards/%s/README.md", board->name);
    FILE *in = fopen(line, "r");
    if (in == nullptr) {
        err(EXIT_FAILURE, "%s", line);
    }
    bool is_in_table = false;
    while (fgets(line, sizeof line, in) != nullptr) {
        is_in_table &= line[0] == '|';
        if (!is_in_table) {
            fputs(line, out);
        }
        if (strcmp(line, "<!-- pins -->\n") == 0) {
            write_pin_table(board, out);
            is_in_table = true;
        }
    }
    fclose(in);
}

static void write_file(const struct board *board, const char *name,
                       void (*write)(const struct board *board, FILE *out))
{
    char path[512];
    snprintf(path, sizeof path, "%s/boards/%s/%s", folder, board->name, name);
    FILE *out = fopen(path, "w");
    if (out == nullptr) {
        err(EXIT_FAILURE, "%s", path);
    }
    write(board, out);
    if (fclose(out) != 0) {
        err(EXIT_FAILURE, "%s", path);
    }
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        errx(EXIT_FAILURE, "usage: make-pictures FOLDER");
    }
    folder = argv[1];
    FOR_EACH_BOARD (board) {
        write_file(board, "README.md", copy_readme);
        if (strstr(board->parts, "arduboy") != nullptr) {
            write_file(board, "cart.png", draw_cart);
        } else {
            write_file(board, "wiring.svg", draw_wiring);
        }
        write_file(board, "game.svg", draw_gallery);
        if (board_display(board) == DISPLAY_MATRIX ||
            board_display(board) == DISPLAY_LEDS) {
            write_file(board, "legend.svg", draw_legend);
        }
    }
    char path[512];
    snprintf(path, sizeof path, "%s/docs/game.gif", folder);
    record_movie(board_find("arduboy"), path);
    return EXIT_SUCCESS;
}
