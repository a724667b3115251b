// A view on 4 rows of 7 plain LEDs. With no room for words, menus are patterns
// of lights, which the board's legend card explains.
#pragma once

#include "../view/view.h"

enum { LED_ROWS = 4, LED_COLUMNS = 7 };

// Rows from the top, with bit 7 on the left.
void leds_picture_draw(const struct view *view, uint8_t rows[LED_ROWS]);
