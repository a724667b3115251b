// The V/P tables in PROGMEM: all that the machine knows about playing well.
#pragma once

#include "sorted.h"

// An entry is one byte: 1 bit for V, 3 for the place of the pile in the sorted
// position, 4 for the count.
enum {
    ENTRY_WINNING = 0x80,
    ENTRY_PILE_SHIFT = 4,
    ENTRY_COUNT_MASK = 0x0F,
};

// A position's byte is a code for its entry. One code stands for a pair of
// entries, so the same bytes serve both endings, each with its own `entries`.
struct table {
    const ROM uint8_t *codes;   // by rank; a lone pile's rank is its size
    const ROM uint8_t *entries; // by code
    // If not ROM_NULL, each byte of `codes` serves two ranks, and says where in
    // this their two codes lie. It is used where so few pairs occur that they
    // fit.
    const ROM uint8_t *code_pairs;
    uint8_t piles;
    uint8_t matches; // in a pile, at most
    struct rules rules;
};

struct advice {
    struct move move; // fastest win or best defence; count 0 if there is none
    bool winning;     // V, for the player to move
};

// For every table of more than one pile.
extern const ROM struct rank_weights table_weights;

// `position` must be within the table. Its piles may be in any order, and the
// move names the first pile that has the right size.
struct advice table_look_up(const ROM struct table *table,
                            const struct position *position);
