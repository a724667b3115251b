// A pupil who has no table, and knows only the sentences on one lesson's own
// pages.
#pragma once

#include "support/oracle.h"

struct sight {
    struct heap heap;
    struct variant variant;
    struct take last; // the machine's move; its count is 0 if there was none
    // What the tutor says of a move, where the lesson has one.
    bool (*leaves_p)(struct heap heap, struct variant variant,
                     struct take take);
};

// The moves that obey every sentence that has something to say here. Returns
// how many there are: 0 if no sentence speaks, or if two disagree.
int pupil_moves(int lesson, struct sight sight, struct take takes[MOST_TAKES]);

bool pupil_goes_first(int lesson, struct heap heap);
