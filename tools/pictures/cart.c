// The Arduboy package's picture: the title, as a PNG one bit deep.
#include <err.h>
#include <png.h>
#include <stdlib.h>

#include "pictures/pictures.h"

void draw_cart(const struct board *board, FILE *out)
{
    struct panel panel;
    struct rig *rig = drive_build(board, 1);
    drive_power_cycle(rig);
    panel_capture(rig, &panel);
    rig_destroy(rig);

    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr,
                                              nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    if (info == nullptr) {
        errx(EXIT_FAILURE, "cannot write a PNG");
    }
    png_init_io(png, out);
    png_set_compression_level(png, 0); // the same bytes from any zlib
    png_set_IHDR(png, info, OLED_WIDTH, OLED_HEIGHT, 1, PNG_COLOR_TYPE_GRAY,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    png_set_packing(png);
    for (int y = 0; y < OLED_HEIGHT; y++) {
        png_byte row[OLED_WIDTH];
        for (int x = 0; x < OLED_WIDTH; x++) {
            row[x] = panel.dots[y][x] == DOT_ON;
        }
        png_write_row(png, row);
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
}
