// A view as the 32 cells and 8 custom glyphs of a 16x2 LCD.
#pragma once

#include "../view/text.h"
#include "lcd_glyphs.h"
#include "lcd_piles.h"

enum { LCD_ROWS = 2, LCD_CELLS = LCD_ROWS * LCD_COLUMNS };

struct lcd_picture {
    char cells[LCD_CELLS];           // codes below 8 are the glyph slots
    uint8_t glyphs[LCD_GLYPH_SLOTS]; // enum glyph
    bool is_lit;
};

void lcd_picture_draw(const struct view *view, struct lcd_picture *picture);
