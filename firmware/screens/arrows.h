// What an arrow means on a picture of piles. One pair picks the pile and the
// other the count; which pair follows how the display lays the piles out.
#pragma once

#include <stdint.h>

#include "../view/key.h"

struct arrow {
    bool picks_pile;
    bool goes_up; // to the next pile, or to a larger count
};

// A row of lights grows to the right. `shortens_row` says that a larger count
// eats into the row, as a take does, and so lies to the left.
struct arrow arrow_meaning(enum key key, bool shortens_row);

// For piles side by side, and for a number on any display: UP is more.
struct arrow arrow_meaning_upright(enum key key);

// Round a list: back for UP, and on for any other key.
uint8_t arrow_step(uint8_t index, uint8_t count, enum key key);
