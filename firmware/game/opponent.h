// The machine's choice of move, at each level.
#pragma once

#include "advice.h"

enum { LEVEL_COUNT = 5 };

struct manner {
    uint8_t level; // from 0 to LEVEL_COUNT - 1, which never gives a win away
    bool
        varies_defence; // half of its moves from P take the least from any pile
};

// `position` must have a move, and come from `start`.
struct move opponent_choose(const struct rules *rules,
                            const struct position *start,
                            const struct position *position,
                            struct manner manner);
