// The machine's choice of move, at each level.
#pragma once

#include "table.h"

enum { LEVEL_COUNT = 5 };

// `level` runs from 0 to LEVEL_COUNT - 1, which always plays the table.
// `position` must have a move, and come from `start`.
struct move opponent_choose(const ROM struct table *table,
                            const struct position *start,
                            const struct position *position, uint8_t level);
