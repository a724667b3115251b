// How the piles are drawn where something is being explained.
#pragma once

#include "../base/compiler.h"

// Up to DRAW_GROUPS, the value has a bit for each size of group that stands
// out. An explanation goes from DRAW_LEFTOVERS down, by halving.
enum PACKED drawing {
    DRAW_PILES, // with any move marked; the others show the piles as it leaves
                // them
    DRAW_ONES = 1,
    DRAW_TWOS = 2,
    DRAW_FOURS = 4,
    DRAW_EIGHTS = 8,
    DRAW_GROUPS = 15,
    DRAW_PATTERN = 16,   // that makes them P
    DRAW_LEFTOVERS = 32, // once a limit has hidden what it can
};
