#include "system/pixel_reader.h"

#include <string.h>

#include "display/pixel_font.h"

static bool is_lit(const struct panel *panel, int x, int y)
{
    return x >= 0 && x < panel->width && y >= 0 && y < panel->height &&
           panel->dots[y][x] == DOT_ON;
}

static int column_at(const struct panel *panel, int x, int y, int scale)
{
    int dots = 0;
    for (int row = 0; row < 8; row++) {
        dots |= is_lit(panel, x, y + row * scale) << row;
    }
    return dots;
}

const char *pixel_read_line(const struct panel *panel, int y, int left,
                            int right, int scale)
{
    static char text[OLED_WIDTH + 1];
    int length = 0, gap = 0;
    for (int x = left; x < right;) {
        uint8_t shape[PIXEL_FONT_WIDTH] = {};
        int width = 0;
        for (int dots; x < right && (dots = column_at(panel, x, y, scale)) != 0;
             x += scale, width++) {
            shape[width % PIXEL_FONT_WIDTH] = (uint8_t)dots;
        }
        if (width == 0) {
            gap++;
            x++;
            continue;
        }
        if (gap > 2 * scale && length > 0) {
            text[length++] = ' ';
        }
        gap = 0;
        text[length] = '~';
        for (int letter = 0;
             letter < PIXEL_FONT_LETTERS && width <= PIXEL_FONT_WIDTH;
             letter++) {
            if (memcmp(pixel_font[letter], shape, sizeof shape) == 0) {
                text[length] = (char)(PIXEL_FONT_FIRST + letter);
                break;
            }
        }
        length++;
    }
    text[length] = '\0';
    return text;
}

bool pixel_shows(const struct panel *panel, const char *text)
{
    for (int line = 0; line < 2 * OLED_PAGES; line++) {
        if (strstr(pixel_read_line(panel, line / 2 * 8, 0, OLED_WIDTH,
                                   1 + line % 2),
                   text) != nullptr) {
            return true;
        }
    }
    return false;
}

static bool has_head_at(const struct panel *panel, int x, int y)
{
    static const char *const head[] = {"..##..", ".#.##.", ".####.",
                                       ".####.", "..##..", "..##.."};
    for (int dot = 0; dot < 36; dot++) {
        if (is_lit(panel, x + dot % 6, y + dot / 6) !=
            (head[dot / 6][dot % 6] == '#')) {
            return false;
        }
    }
    return true;
}

int pixel_count_matches(const struct panel *panel, int top, int bottom,
                        int *underlined)
{
    int count = 0;
    *underlined = 0;
    for (int y = top; y < bottom; y++) {
        for (int x = 0; x < OLED_WIDTH; x++) {
            if (has_head_at(panel, x, y)) {
                int foot = y + 5;
                while (is_lit(panel, x + 2, foot + 1)) {
                    foot++;
                }
                count++;
                *underlined += is_lit(panel, x, foot);
            }
        }
    }
    return count;
}
