// The LCD and the parts around it, in the unit tests.
#include "display/lcd_picture.h"
#include "unit/native.h"

const bool device_has_piles_in_rows = false;
const bool device_has_words = true;
const bool device_has_two_lines = true;
const bool device_has_matrix = false;
const bool device_has_pixels = false;
const bool device_has_lists = false;
const bool device_has_title = false;
const bool device_has_buzzer = true;
const bool device_has_back_key = false;
const bool device_has_key_ladder = true;

// Reads the glyph's dots, and not its name: a match is an upright line.
static char *write_glyph(char *out, uint8_t glyph)
{
    const uint8_t *rows = lcd_glyphs[glyph];
    if (glyph >= GLYPH_SKULL) {
        *out = "XY^"[glyph - GLYPH_SKULL];
        return out + 1;
    }
    bool is_lifted = rows[7] == 0;
    bool has_upper_tier = !is_lifted && rows[4] == 0;
    size_t count = __builtin_popcount(rows[is_lifted ? 4 : 7]) +
                   (has_upper_tier ? __builtin_popcount(rows[2]) : 0);
    memset(out, is_lifted ? '!' : 'i', count);
    return out + count;
}

const char *picture_as_text(void)
{
    static char text[6 * LCD_CELLS];
    struct view view = look();
    struct lcd_picture picture;
    lcd_picture_draw(&view, &picture);
    char *out = text;
    for (int cell = 0; cell < LCD_CELLS; cell++) {
        uint8_t code = (uint8_t)picture.cells[cell];
        if (code < LCD_GLYPH_SLOTS) {
            out = write_glyph(out, picture.glyphs[code]);
        } else {
            assert_true(code >= ' ' && code <= '}' && code != '\\');
            *out++ = (char)code;
        }
        if (cell % LCD_COLUMNS == LCD_COLUMNS - 1) {
            while (out > text && out[-1] == ' ') {
                out--;
            }
            *out++ = cell < LCD_COLUMNS ? '|' : '\0';
        }
    }
    return text;
}
