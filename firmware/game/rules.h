// Rules: which takes are allowed, and what making the last move means.
#pragma once

#include <stdbool.h>

#include "../base/compiler.h"
#include "bounds.h"

enum PACKED ending { ENDING_MISERE, ENDING_NORMAL, ENDING_COUNT };

// Sets of takes. Bit 0 tells a limit of 15 from no limit.
#define ANY_TAKE 0xFFFEU
#define TAKES_UP_TO_15 0xFFFFU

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
    uint16_t takes;
    __builtin_memcpy(
        &takes, rules->takes,
        sizeof takes); // the low byte is first, on any of our machines
    return takes;
}

static inline struct rules rules_of(enum ending ending, uint16_t takes)
{
    return (struct rules){ending, {(uint8_t)takes, (uint8_t)(takes >> 8)}};
}

// Exactly these takes, even if they are all that there are.
static inline uint16_t rules_as_limited(uint16_t takes)
{
    return (takes | 1) == TAKES_UP_TO_15 ? TAKES_UP_TO_15 : takes & ANY_TAKE;
}

// False if a move may take any number.
bool rules_limit_takes(const struct rules *rules);

bool rules_are_equal(const struct rules *a, const struct rules *b);

// Whether the player who is left without a move has won.
static inline bool rules_stuck_player_wins(const struct rules *rules)
{
    return rules->ending == ENDING_MISERE;
}
