// 5x7 letters, shaped like an HD44780's. The matrix scrolls them, and the
// simulator uses them as the LCD's ROM.
#pragma once

#include <stdint.h>

#include "../base/rom.h"

enum { FONT_FIRST = ' ', FONT_LAST = '}', FONT_WIDTH = 5, FONT_HEIGHT = 7 };

// Columns from the left; bit 0 is the top row.
extern const ROM uint8_t font[FONT_LAST - FONT_FIRST + 1][FONT_WIDTH];
