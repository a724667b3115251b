// Rules: which takes are allowed, and what making the last move means.
#pragma once

#include <stdbool.h>

#include "../base/compiler.h"
#include "bounds.h"

enum PACKED ending { ENDING_MISERE, ENDING_NORMAL, ENDING_COUNT };

enum { LIMIT_OF_THREE = 3, TAKES_UP_TO_THREE = 0x000E };

struct rules {
    enum ending ending;
    uint8_t takes[MAX_TAKE / 8 + 1]; // bit n: a move may take n matches
};

// Rules that allow 1 to `limit` matches. MAX_TAKE stands for any number.
void rules_init(struct rules *rules, enum ending ending, uint8_t limit);
void rules_add_take(struct rules *rules, uint8_t count);

bool rules_allow(const struct rules *rules, uint8_t count);

// The nearest allowed take above or below `count`, or 0 if there is none.
uint8_t rules_take_above(const struct rules *rules, uint8_t count);
uint8_t rules_take_below(const struct rules *rules, uint8_t count);

uint8_t rules_smallest_take(const struct rules *rules);
uint8_t rules_largest_take(const struct rules *rules);

// Bit n: a move may take n, up to 15.
static inline uint16_t rules_take_set(const struct rules *rules)
{
    return (uint16_t)(rules->takes[0] | rules->takes[1] << 8);
}

// False if a move may take any number.
bool rules_limit_takes(const struct rules *rules);

// Whether both make the same game of piles of up to `matches`.
bool rules_agree(const struct rules *a, const struct rules *b, uint8_t matches);

// Whether the player who is left without a move has won.
static inline bool rules_stuck_player_wins(const struct rules *rules)
{
    return rules->ending == ENDING_MISERE;
}
