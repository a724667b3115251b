// The V/P table in PROGMEM, for the game in which a move may take any number.
#pragma once

#include "sorted.h"

// An entry is one byte: 1 bit for V, 3 for the place of the pile in the sorted
// position, 4 for the count.
enum {
    ENTRY_WINNING = 0x80,
    ENTRY_PILE_SHIFT = 4,
    ENTRY_COUNT_MASK = 0x0F,
};

struct advice {
    struct move move; // fastest win or best defence; count 0 if there is none
    bool winning;     // V, for the player to move
};

// Written by the build. A position has a code, which stands for its entries
// under both endings. Each byte of `table_pair_places` serves two ranks, and
// says where in `table_code_pairs` their two codes lie.
extern const ROM struct rank_weights table_weights;
extern const ROM uint8_t table_pair_places[];
extern const ROM uint8_t table_code_pairs[];
extern const ROM uint8_t table_entries[][ENDING_COUNT];

// `position` must fit the display. Its piles may be in any order, and the move
// names the first pile that has the right size.
struct advice table_look_up(const struct position *position,
                            enum ending ending);
