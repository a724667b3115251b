// A game's table as text, in Fantin's format:
//
//   022, P 002, 012     a P row lists every position within reach
//   023, V 022          a V row lists the P positions within reach
//
// If a pile can hold more than 9, dashes separate the piles: 0-2-12.
// The text comes a piece at a time, so that the chip is never kept busy.
#pragma once

#include "sorted.h"

// The longest piece: a separator or verdict, and piles with their dashes.
enum { LISTING_PIECE_MAX = 4 + 4 * MAX_PILES };

typedef bool (*verdict_fn)(const struct position *sorted);

struct listing {
    struct position start;
    struct position row;
    struct rules rules;
    struct reach reach;
    verdict_fn is_winning;
    bool row_is_open;
    bool row_is_winning;
    bool row_has_entry;
};

void listing_begin(struct listing *listing, const struct position *start,
                   const struct rules *rules, verdict_fn is_winning);

// Writes the next piece, which may be empty, and returns where it ends.
// Returns NULL when the table is complete.
char *listing_next(struct listing *listing, char *out);
