// What the tables say of a position. Where a move may take any number, that is
// the table in flash. For other takes the board builds its own, when first
// asked.
#pragma once

#include "table.h"

// The position must fit the display, and the rules must allow some take.
bool advice_is_winning(const struct rules *rules,
                       const struct position *position);
struct advice advice_for(const struct rules *rules,
                         const struct position *position);

// Whether the move leaves P.
bool advice_approves(const struct rules *rules, struct position position,
                     struct move move);

// Whether a winning move ends the game, or leaves only moves that end it.
bool advice_wins_at_once(const struct rules *rules, struct position position,
                         struct move winning);

// It is called every millisecond or so while a table is being built.
void advice_call_while_building(void (*listener)(void));
