// A game from its first move: enough to undo it, review it and resume it.
#pragma once

#include "position.h"

enum { HISTORY_BYTES = (MAX_LONE_PILE + 1) / 2 };

_Static_assert(HISTORY_BYTES >= MAX_PILES * MAX_MATCHES,
               "the longest game of several piles must fit");

// Part of the saved state: docs/saves.md has the layout.
struct history {
    struct position start;
    uint8_t length;
    // A byte per move; on a lone pile, which lasts longer, half a byte.
    uint8_t moves[HISTORY_BYTES];
};

// Returns the byte of `moves` that it wrote.
const uint8_t *history_add(struct history *history, struct move move);

struct move history_move(const struct history *history, uint8_t index);

// Plays the moves again into `position`. False if one of them is illegal.
// The start must fit the display.
bool history_replay(const struct history *history, const struct rules *rules,
                    struct position *position);
