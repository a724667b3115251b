// Piles, takes and endings as people write them in games.def and on the command
// line. Each function returns nullptr, or what is wrong with the text.
#pragma once

#include "game/position.h"

// Adds "3 3 3", "3,3,3" or "3-3-3" to `position`.
[[nodiscard]] const char *notation_read_piles(const char *text,
                                              struct position *position);

// Sets the takes from "any", "1-3" or "1,3,4".
[[nodiscard]] const char *notation_read_takes(const char *text,
                                              struct rules *rules);

// Sets the ending from "misere" or "normal".
[[nodiscard]] const char *notation_read_ending(const char *text,
                                               struct rules *rules);
