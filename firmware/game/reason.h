// Why a position is P, in a pattern that a person can learn. Patterns only
// explain the table: no verdict and no move comes from them.
#pragma once

#include "../base/compiler.h"
#include "../base/rom.h"
#include "position.h"

// The simplest that holds. Under a limit they hold for the leftovers.
enum PACKED reason_kind {
    REASON_TABLE,   // no pattern: from there, every move leads to V
    REASON_SINGLES, // no pile above 1; odd in number if the last match loses
    REASON_TWINS,   // the piles pair up
    REASON_GROUPS,  // split into 8, 4, 2 and 1, each size of group pairs up
};

struct reason {
    enum reason_kind kind;
    // One more than the limit, if a pile has that many; else 0.
    uint8_t step;
    uint8_t lonely; // a bit for each size of group that does not pair up
    struct position leftovers; // the piles after the move, modulo `step`
};

// For the position that `move` leaves.
void reason_find(struct reason *reason, const struct rules *rules,
                 const struct position *position, struct move move);
