#include "game/table.h"

_Static_assert(MAX_PILES == 5, "the sorting network has five inputs");

static inline void order(uint8_t *low, uint8_t *high)
{
    if (*low > *high) {
        uint8_t larger = *low;
        *low = *high;
        *high = larger;
    }
}

// Five variables and no array, so that the sorted piles stay in registers.
struct advice table_look_up(const ROM struct table *table,
                            const struct position *position)
{
    const uint8_t *matches = position->matches;
    uint8_t a = matches[0], b = matches[1], c = matches[2], d = matches[3],
            e = matches[4];
    order(&a, &d);
    order(&b, &e);
    order(&a, &c);
    order(&b, &d);
    order(&a, &b);
    order(&c, &e);
    order(&b, &c);
    order(&d, &e);
    order(&c, &d);

    // The largest pile's weight is its size, and an empty pile's is 0.
    const ROM struct rank_weights *weights = &table_weights;
    rank_t rank = weights->of[0][a] + weights->of[1][b] + weights->of[2][c] +
                  weights->of[3][d] + e;
    uint8_t entry = table->entries[table->codes[rank]];

    uint8_t place = entry & ENTRY_PILE_MASK << ENTRY_PILE_SHIFT;
    uint8_t size = place == 4 << ENTRY_PILE_SHIFT   ? e
                   : place == 3 << ENTRY_PILE_SHIFT ? d
                   : place == 2 << ENTRY_PILE_SHIFT ? c
                   : place == 1 << ENTRY_PILE_SHIFT ? b
                                                    : a;
    uint8_t pile = 0;
    while (*matches++ != size) {
        pile++;
    }
    return (struct advice){.move = {pile, entry & ENTRY_COUNT_MASK},
                           .winning = entry >= ENTRY_WINNING};
}
