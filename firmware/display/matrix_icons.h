// The 8x8 pictures and the small digits of the matrix. Bit 7 is on the left.
#pragma once

#include "../base/compiler.h"
#include "../base/rom.h"
#include "../view/view.h"

enum { MATRIX_SIZE = 8, DIGIT_HEIGHT = 5 };

// The menu's items come first, as enum menu_item.
enum PACKED icon {
    ICON_WINNER = ITEM_COUNT,      // one for each enum actor
    ICON_NO_WIN = ICON_WINNER + 4, // this and the next three: enum notice_sign
    ICON_DONE,
    ICON_REFUSED,
    ICON_BATTERY,
    ICON_LETTER_F,
    ICON_COUNT
};

extern const ROM uint8_t matrix_icons[ICON_COUNT][MATRIX_SIZE];

// Three columns wide, in the lowest bits.
extern const ROM uint8_t matrix_digits[10][DIGIT_HEIGHT];
