// make-texts FOLDER PART...: writes, as C, the packed texts that a board with
// these parts needs, from the language files in FOLDER. A text that is missing,
// too long or cannot be shown stops it.
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "texts/language_file.h"
#include "texts/packer.h"
#include "texts/spelling.h"
#include "view/text.h"

enum { ON_LCD = 1, ON_MATRIX = 2, ON_LADDER = 4, ON_ALL = ON_LCD | ON_MATRIX };
enum { TITLE_CELLS = 15, LONGEST_LINE = 1024 };

struct slot {
    const char *name;
    int cells;
    int largest_value;
    int displays;
};

static const struct slot slots[] = {
#define TEXT(name, cells, largest, displays) {#name, cells, largest, displays},
#include "view/texts.def"
#undef TEXT
};

static const char *const games[] = {
#define GAME(name, start, ending, takes) #name,
#include GAMES_FILE
#undef GAME
};

static const char *const languages[] = {
#define LANGUAGE(code) #code,
#include "view/languages.def"
#undef LANGUAGE
};

// "en|it|", and so one bar too many.
static char language_choices[] =
#define LANGUAGE(code) #code "|"
#include "view/languages.def"
#undef LANGUAGE
    ;

#define LANGUAGES "%s"
static const char *const console_texts[] = {
#define SAY(name, text) text,
#include "console/texts.def"
#undef SAY
};

static char **parts;

static int displays_of_board(void)
{
    bool has_lcd =
        parts_include(parts, "lcd-parallel") || parts_include(parts, "lcd-i2c");
    return (has_lcd ? ON_LCD : 0) |
           (parts_include(parts, "matrix") ? ON_MATRIX : 0) |
           (parts_include(parts, "key-ladder") ? ON_LADDER : 0);
}

// A set of takes is counted as "1-10".
static int cells_of(const char *text, int largest_value)
{
    int cells = 0;
    for (; *text != '\0'; text++) {
        cells += *text == '#'   ? snprintf(NULL, 0, "%d", largest_value)
                 : *text == '@' ? 4
                                : 1;
    }
    return cells;
}

static void add_text(struct language_file *file, struct slot slot,
                     const char *fallback)
{
    const struct entry *entry = language_file_find(file, slot.name, parts);
    char spelt[LONGEST_LINE];
    if (entry == NULL && fallback == NULL) {
        errx(EXIT_FAILURE, "%s: the text %s is missing", file->path, slot.name);
    }
    snprintf(spelt, sizeof spelt, "%s", entry != NULL ? entry->text : fallback);
    int line = entry != NULL ? entry->line : 0;
    char *text = strdup(spelt);
    const char *stranger = spell(spelt, text);
    if (stranger != NULL) {
        errx(EXIT_FAILURE, "%s:%d: %s: a display cannot show the start of '%s'",
             file->path, line, slot.name, stranger);
    }
    int cells = cells_of(spelt, slot.largest_value);
    if (cells > slot.cells) {
        errx(EXIT_FAILURE, "%s:%d: %s takes %d cells, and has room for %d",
             file->path, line, slot.name, cells, slot.cells);
    }
    packer_add((slot.displays & displays_of_board()) ? spelt : "");
    free(text);
}

static void add_language(const char *folder, const char *code)
{
    static struct language_file files[COUNT_OF(languages)];
    static int count;
    struct language_file *file = &files[count++];
    language_file_read(file, folder, code);
    packer_begin_section();
    for (size_t i = 0; i < COUNT_OF(slots); i++) {
        add_text(file, slots[i], NULL);
    }
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        char name[LONGEST_LINE];
        snprintf(name, sizeof name, "game.%s", games[i]);
        add_text(file, (struct slot){name, TITLE_CELLS, 0, ON_ALL}, games[i]);
    }
    language_file_check_names(file);
}

static void add_console(void)
{
    language_choices[strlen(language_choices) - 1] = '\0';
    packer_begin_section();
    for (size_t i = 0; i < COUNT_OF(console_texts); i++) {
        char text[LONGEST_LINE];
        const char *mark = strstr(strcpy(text, console_texts[i]), LANGUAGES);
        if (mark != NULL) {
            strcpy(text + (mark - text), language_choices);
        }
        packer_add(text);
    }
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        errx(EXIT_FAILURE, "usage: make-texts FOLDER PART...");
    }
    parts = argv + 2;
    if (parts_include(parts, "no-console")) {
        packer_begin_section();
    } else {
        add_console();
    }
    for (size_t i = 0; i < COUNT_OF(languages) && displays_of_board(); i++) {
        add_language(argv[1], languages[i]);
    }
    puts("// Written by make-texts.\n#include \"session/settings.h\"\n"
         "#include \"view/text.h\"\n");
    printf("const uint8_t language_count = %zu;\n", COUNT_OF(languages));
    packer_print();
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
