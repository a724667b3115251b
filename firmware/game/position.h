// Piles as they lie on the table, and the moves that can be made on them.
#pragma once

#include "rules.h"

struct position {
    uint8_t piles;
    uint8_t matches[MAX_PILES]; // 0 beyond `piles`
};

struct move {
    uint8_t pile; // from 0
    uint8_t count;
};

uint8_t position_largest_pile(const struct position *position);
uint8_t position_big_piles(const struct position *position); // of 2 or more
total_t position_total(const struct position *position);

bool position_allows(const struct position *position, const struct rules *rules,
                     struct move move);

// False when the game is over; matches may remain if 1 is no allowed take.
bool position_has_move(const struct position *position,
                       const struct rules *rules);

bool position_ends_with(struct position position, const struct rules *rules,
                        struct move move);

// Steps through the legal moves, from {0, 0}. False after the last.
bool position_next_move(const struct position *position,
                        const struct rules *rules, struct move *move);

void position_play(struct position *position, struct move move);

static inline void position_take_back(struct position *position,
                                      struct move move)
{
    move.count = (uint8_t)-move.count;
    position_play(position, move);
}
