#include "simulator/panel.h"

#include <string.h>

#include "display/font.h"

enum { GLYPH_CODES = 16, MATRIX_SIDE = 8 };

static bool cell_dot(const struct hd44780 *lcd, uint8_t code, int x, int y)
{
    if (code < GLYPH_CODES) {
        return lcd->glyphs[code % 8 * CELL_HEIGHT + y] >> (CELL_WIDTH - 1 - x) &
               1;
    }
    if (code < FONT_FIRST || code > FONT_LAST || code == '\\') {
        return (x + y) % 2; // the two ROMs differ here
    }
    return font[code - FONT_FIRST][x] >> y & 1;
}

static void capture_cell(const struct hd44780 *lcd, int row, int column,
                         struct panel *panel)
{
    uint8_t code = hd44780_visible(lcd, row, column);
    panel->text[row][column] = code < GLYPH_CODES ? '~'
                               : code < FONT_FIRST || code > FONT_LAST
                                   ? '?'
                                   : (char)code;
    for (int y = 0; y < CELL_HEIGHT; y++) {
        for (int x = 0; x < CELL_WIDTH; x++) {
            bool is_cursor =
                lcd->is_on && lcd->shows_cursor && y == CELL_HEIGHT - 1;
            panel->dots[row * (CELL_HEIGHT + 1) + y]
                       [column * (CELL_WIDTH + 1) + x] =
                cell_dot(lcd, code, x, y) || is_cursor ? DOT_ON : DOT_OFF;
        }
    }
}

void panel_capture(const struct rig *rig, struct panel *panel)
{
    memset(panel, 0, sizeof *panel);
    panel->display = board_display(rig->board);
    if (panel->display == DISPLAY_LCD) {
        panel->width = LCD_WIDTH;
        panel->height = LCD_HEIGHT;
        panel->has_backlight_on = rig->lcd_is_lit;
        panel->light_is_fixed = board_has(rig->board, ROLE_LCD_E) &&
                                !board_has(rig->board, ROLE_LCD_LIGHT);
        for (int cell = 0; cell < 2 * PANEL_COLUMNS; cell++) {
            capture_cell(&rig->lcd, cell / PANEL_COLUMNS, cell % PANEL_COLUMNS,
                         panel);
        }
        return;
    }
    if (panel->display == DISPLAY_OLED) {
        panel->width = OLED_WIDTH;
        panel->height = OLED_HEIGHT;
        for (int dot = 0; dot < OLED_WIDTH * OLED_HEIGHT; dot++) {
            int x = dot % OLED_WIDTH, y = dot / OLED_WIDTH;
            panel->dots[y][x] =
                ssd1306_is_lit(&rig->oled, x, y) ? DOT_ON : DOT_OFF;
        }
        return;
    }
    bool is_matrix = panel->display == DISPLAY_MATRIX;
    panel->width = is_matrix ? MATRIX_SIDE : GRID_COLUMNS;
    panel->height = is_matrix ? MATRIX_SIDE : GRID_ROWS;
    for (int y = 0; y < panel->height; y++) {
        for (int x = 0; x < panel->width; x++) {
            bool is_lit =
                is_matrix
                    ? max7219_is_lit(&rig->matrix, rig->matrix_wiring, y, x)
                    : led_grid_is_lit(&rig->leds, rig_now(rig), y, x);
            panel->dots[y][x] = is_lit ? DOT_ON : DOT_OFF;
        }
    }
}

uint64_t panel_changed_at(const struct rig *rig)
{
    switch (board_display(rig->board)) {
    case DISPLAY_LCD:
        return rig->lcd.picture_changed_at;
    case DISPLAY_OLED:
        return rig->oled.picture_changed_at;
    case DISPLAY_MATRIX:
        return rig->matrix.picture_changed_at;
    default:
        return rig->leds.picture_changed_at;
    }
}

bool panel_is_dark(const struct panel *panel)
{
    return (!panel->has_backlight_on || panel->light_is_fixed) &&
           memchr(panel->dots, DOT_ON, sizeof panel->dots) == nullptr;
}
