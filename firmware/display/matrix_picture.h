// A view on an 8x8 LED matrix: piles as rows of lights, icons, scrolling words.
#pragma once

#include "../base/compiler.h"
#include "matrix_icons.h"

// Modules wire the same MAX7219 to their LEDs in eight ways: any sum of these.
enum PACKED matrix_wiring {
    MATRIX_FC16 = 0,
    MATRIX_MIRROR_COLUMNS = 1,
    MATRIX_MIRROR_ROWS = 2,
    MATRIX_DIGITS_ARE_COLUMNS = 4,
};

// Rows from the top, with bit 7 on the left.
void matrix_picture_draw(const struct view *view, uint8_t rows[MATRIX_SIZE]);

// What the MAX7219 register of this digit, from 0, must hold to show `rows`.
uint8_t matrix_digit_bits(const uint8_t rows[MATRIX_SIZE], uint8_t digit,
                          uint8_t wiring);
