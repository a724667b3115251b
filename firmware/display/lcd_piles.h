// The LCD's row of piles: each one's count, and its matches as large as fit.
#pragma once

#include "../base/rom.h"
#include "../view/view.h"

enum { LCD_COLUMNS = 16, LCD_PILE_GLYPHS = 6 };

// How the piles of a game are drawn. It depends on the start alone, so nothing
// shifts, and no glyph is reloaded, during a game.
struct pile_style {
    uint8_t per_cell; // 0: as a number only
    uint8_t longest;  // pile
    bool is_roomy;    // has gaps, and so room to lift matches out
    uint8_t glyphs[LCD_PILE_GLYPHS];
};

const ROM struct pile_style *lcd_pile_style(const struct view *view);

// `row` comes in blank, and the style's glyphs must be in the first slots.
void lcd_draw_piles(const struct view *view, const ROM struct pile_style *style,
                    char *row);

// The move that takes the matches of this cell, and those after them; beside
// them, the last match of that pile. Its count is 0 if there is none.
struct move lcd_move_at(const struct view *view, uint8_t column);
