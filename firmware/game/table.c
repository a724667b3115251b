#include "table.h"

_Static_assert(MAX_PILES == 5, "the sorting network has five inputs");

static inline void order(uint8_t *low, uint8_t *high)
{
    if (*low > *high) {
        uint8_t larger = *low;
        *low = *high;
        *high = larger;
    }
}

static inline rank_t weight(uint8_t place, uint8_t size)
{
    return table_weights.of[place][size];
}

static inline uint8_t entry_at(rank_t rank, enum ending ending)
{
    uint8_t place = (uint8_t)(table_pair_places[rank / 2] + rank % 2);
    return table_entries[table_code_pairs[place]][ending];
}

// Five variables and no array, so that the sorted piles stay in registers.
struct advice table_look_up(const struct position *position, enum ending ending)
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
    rank_t rank = e + weight(0, a);
    rank += weight(1, b);
    rank += weight(2, c);
    rank += weight(3, d);
    uint8_t entry = entry_at(rank, ending);

    // The pile's place in the order, a bit at a time.
    bool is_odd = entry & 1 << ENTRY_PILE_SHIFT;
    uint8_t size = (entry & 4 << ENTRY_PILE_SHIFT)   ? e
                   : (entry & 2 << ENTRY_PILE_SHIFT) ? (is_odd ? d : c)
                                                     : (is_odd ? b : a);
    uint8_t pile = matches[0] == size   ? 0
                   : matches[1] == size ? 1
                   : matches[2] == size ? 2
                   : matches[3] == size ? 3
                                        : 4;
    return (struct advice){.move = {pile, entry & ENTRY_COUNT_MASK},
                           .winning = entry >= ENTRY_WINNING};
}
