#include "lcd_glyphs.h"

// Each takes the columns in which there is a match.
#define STANDING(at) {0, 0, at, 0, at, at, at, at}
#define LIFTED(at) {at, 0, at, at, at, 0, 0, 0}
#define TIERS(upper, lower) {0, upper, upper, upper, 0, lower, lower, lower}

const ROM uint8_t lcd_glyphs[GLYPH_COUNT][LCD_GLYPH_ROWS] = {
    [GLYPH_MATCH] = {0, 0, 0x04, 0x0E, 0x0E, 0x04, 0x04, 0x04},
    [GLYPH_MATCH_LIFTED] = {0x04, 0x0E, 0x0E, 0x04, 0x04, 0, 0, 0},
    [GLYPH_THIN_1] = STANDING(0x10),
    [GLYPH_THIN_2] = STANDING(0x14),
    [GLYPH_THIN_3] = STANDING(0x15),
    [GLYPH_THIN_LIFTED_1] = LIFTED(0x10),
    [GLYPH_THIN_LIFTED_2] = LIFTED(0x14),
    [GLYPH_THIN_LIFTED_3] = LIFTED(0x15),
    [GLYPH_SHORT_1] = TIERS(0x00, 0x10),
    [GLYPH_SHORT_2] = TIERS(0x00, 0x14),
    [GLYPH_SHORT_3] = TIERS(0x00, 0x15),
    [GLYPH_SHORT_4] = TIERS(0x08, 0x15),
    [GLYPH_SHORT_5] = TIERS(0x0A, 0x15),
    [GLYPH_SKULL] = {0x0E, 0x1F, 0x15, 0x1F, 0x0E, 0x0A, 0x0E, 0},
    [GLYPH_CUP] = {0x1F, 0x1F, 0x1F, 0x0E, 0x04, 0x04, 0x0E, 0},
    [GLYPH_UP_DOWN] = {0x04, 0x0E, 0x1F, 0, 0x1F, 0x0E, 0x04, 0},
};
