// What the board has. The file that a board links for each part defines its
// constant, and the compiler drops the code that the board cannot use.
#pragma once

#include <stdbool.h>

extern const bool device_has_piles_in_rows; // and not side by side
extern const bool device_has_words;
extern const bool device_has_matrix;
extern const bool device_has_pixels;
extern const bool device_has_buzzer;
extern const bool device_has_back_key;
extern const bool device_has_key_ladder;
extern const bool device_has_console;
