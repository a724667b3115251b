// Finds where the loser let the win slip: their last turn from a winning
// position. While the game goes on, that is you.
#pragma once

#include "../game/position.h"

struct review {
    struct position position; // before the slip; or else the start
    struct move made;
    struct move better; // count 0 if the loser never had a win
    uint8_t turn;       // the loser's, counted from 1
};

// Whether a person has just lost; the machine needs no review.
bool review_is_due(void);

void review_find(struct review *review);
