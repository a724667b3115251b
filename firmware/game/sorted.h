// Sorted positions: the rows of a table. The order of the piles does not matter
// to the game, so each position is listed once, with its smallest pile first.
#pragma once

#include "../base/rom.h"
#include "position.h"

// What each pile adds to the rank, by its place in the order and its size.
// The solver works them out.
struct rank_weights {
    rank_t of[MAX_PILES][MAX_MATCHES + 1];
};

// The row of a sorted position, counting from 0 for the empty one.
static inline rank_t sorted_rank(const ROM struct rank_weights *weights,
                                 const uint8_t *matches, uint8_t piles)
{
    rank_t rank = 0;
    for (uint8_t pile = 0; pile < piles; pile++) {
        rank += weights->of[pile][matches[pile]];
    }
    return rank;
}

void sorted_make(struct position *position);

// Steps to the next row that lies within `start`. False after the last.
bool sorted_next(struct position *row, const struct position *start);

// A walk over the different positions that one move reaches, in table order.
struct reach {
    struct position position; // where `move` leads
    struct move move;         // on the last of any equal piles
    uint8_t left;             // what `move` leaves of its pile
    uint8_t largest_take;
};

void reach_init(struct reach *reach, const struct rules *rules);

static inline void reach_rewind(struct reach *reach, const struct position *row)
{
    reach->left = 0;
    reach->move.pile = row->piles;
}

bool reach_next(struct reach *reach, const struct position *row,
                const struct rules *rules);
