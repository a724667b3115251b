// Piles, takes and endings as people write them in games.def, on the command
// line and on the page.
#pragma once

#include "game/position.h"
#include "solver/problem.h"

// Adds "3 3 3", "3,3,3", "3;3;3" or "3-3-3" to `position`.
[[nodiscard]] enum problem notation_read_piles(const char *text,
                                               struct position *position);

// Sets the takes from "any", "1-3" or "1,3,4".
[[nodiscard]] enum problem notation_read_takes(const char *text,
                                               struct rules *rules);

// Sets the ending from "misere" or "normal".
[[nodiscard]] enum problem notation_read_ending(const char *text,
                                                struct rules *rules);
