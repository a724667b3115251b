// Builds a game's table as in Fantin's article, a bit for each position. Going
// up from the end of the game, a position that nothing has marked is P, and
// marks as V all that can reach it.
#pragma once

#include "sorted.h"

struct classifier {
    const ROM struct rank_weights *weights; // for `bound`
    uint8_t *bits;         // by rank, and all 0 at first; 1 is V
    struct position bound; // sorted: the last row
    struct rules rules;

    struct position row;
    rank_t rank; // of `row`
    uint8_t smallest_take;
    uint8_t largest_take;
};

// The first four fields must be filled in.
void classifier_begin(struct classifier *it);

// Settles one row. False if that was the last.
bool classifier_step(struct classifier *it);

// For a sorted position that has been settled.
bool classifier_says_winning(const struct classifier *it,
                             const struct position *sorted);
