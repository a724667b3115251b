#include "display/font.h"
#include "display/lcd_picture.h"
#include "web/wasm/panel.h"

enum { COLUMN_PITCH = FONT_WIDTH + 1, ROW_PITCH = LCD_GLYPH_ROWS + 1 };

const bool device_has_back_key = false;

static bool is_lit(const struct lcd_picture *picture, int cell, int x, int y)
{
    uint8_t code = (uint8_t)picture->cells[cell];
    return code < FONT_FIRST
               ? lcd_glyphs[picture->glyphs[code % LCD_GLYPH_SLOTS]][y] >>
                         (FONT_WIDTH - 1 - x) &
                     1
               : font[code - FONT_FIRST][x] >> y & 1;
}

void panel_draw(const struct view *view, struct panel *panel)
{
    struct lcd_picture picture;
    lcd_picture_draw(view, &picture);
    panel->width = LCD_COLUMNS * COLUMN_PITCH - 1;
    panel->height = LCD_ROWS * ROW_PITCH - 1;
    for (int cell = 0; cell < LCD_CELLS; cell++) {
        for (int y = 0; y < LCD_GLYPH_ROWS; y++) {
            for (int x = 0; x < FONT_WIDTH; x++) {
                panel_set(panel, cell % LCD_COLUMNS * COLUMN_PITCH + x,
                          cell / LCD_COLUMNS * ROW_PITCH + y,
                          is_lit(&picture, cell, x, y));
            }
        }
    }
}

// A menu has its next item on the lower row, and a choice its arrows on the
// upper.
struct spot panel_spot_at(const struct view *view, uint8_t x, uint8_t y)
{
    bool is_lower = y >= ROW_PITCH;
    if (view->layout == LAYOUT_TURN) {
        return (struct spot){.move = is_lower
                                         ? lcd_move_at(view, x / COLUMN_PITCH)
                                         : (struct move){},
                             .key = KEY_NONE};
    }
    bool goes_down = view->layout == (is_lower ? LAYOUT_MENU : LAYOUT_CHOICE);
    return (struct spot){.key = goes_down ? KEY_DOWN : KEY_SELECT};
}

uint16_t panel_phase(const struct view *view)
{
    return view->age;
}
