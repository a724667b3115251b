// The characters that the LCD's ROM lacks. Eight can be loaded at a time.
#pragma once

#include <stdint.h>

#include "../base/compiler.h"
#include "../base/rom.h"

enum { LCD_GLYPH_SLOTS = 8, LCD_GLYPH_ROWS = 8 };

enum PACKED glyph {
    GLYPH_MATCH, // one to a cell
    GLYPH_MATCH_LIFTED,
    GLYPH_THIN_1, // up to three to a cell
    GLYPH_THIN_2,
    GLYPH_THIN_3,
    GLYPH_THIN_LIFTED_1,
    GLYPH_THIN_LIFTED_2,
    GLYPH_THIN_LIFTED_3,
    GLYPH_SHORT_1, // up to five to a cell
    GLYPH_SHORT_2,
    GLYPH_SHORT_3,
    GLYPH_SHORT_4,
    GLYPH_SHORT_5,
    GLYPH_SKULL, // the last match loses
    GLYPH_CUP,   // the last match wins
    GLYPH_UP_DOWN,
    GLYPH_COUNT
};

// Rows from the top; bit 4 is the left dot.
extern const ROM uint8_t lcd_glyphs[GLYPH_COUNT][LCD_GLYPH_ROWS];
