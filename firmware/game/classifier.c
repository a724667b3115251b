#include "classifier.h"

// The AVR shifts a bit at a time.
static const ROM uint8_t masks[] = {1, 2, 4, 8, 16, 32, 64, 128};

// The largest pile's weight is its size, so a lone pile needs no weights.
static NOINLINE rank_t weight(const struct classifier *it, uint8_t place,
                              uint8_t size)
{
    return place + 1 == it->bound.piles ? size : it->weights->of[place][size];
}

static void mark(const struct classifier *it, rank_t rank)
{
    it->bits[rank / 8] |= masks[rank % 8];
}

static bool is_marked(const struct classifier *it, rank_t rank)
{
    return it->bits[rank / 8] & masks[rank % 8];
}

// Grows one pile of the row a match at a time. Where it passes its neighbour
// they change places, so that the row stays sorted.
static void mark_rows_above(const struct classifier *it, uint8_t place)
{
    const uint8_t *sizes = it->row.matches, *bounds = it->bound.matches;
    uint8_t size = sizes[place];
    rank_t others = it->rank - weight(it, place, size);
    for (uint8_t take = 0; take++ < it->largest_take;) {
        for (; place + 1 < it->row.piles && sizes[place + 1] == size; place++) {
            if (size > bounds[place]) {
                return;
            }
            others += weight(it, place, size) - weight(it, place + 1, size);
        }
        if (size++ == bounds[place]) {
            return;
        }
        if (it->rules.takes[take / 8] & masks[take % 8]) {
            mark(it, others + weight(it, place, size));
        }
    }
}

void classifier_begin(struct classifier *it)
{
    it->row = (struct position){.piles = it->bound.piles};
    it->rank = 0;
    it->smallest_take = rules_smallest_take(&it->rules);
    it->largest_take = rules_largest_take(&it->rules);
}

bool classifier_step(struct classifier *it)
{
    const uint8_t *sizes = it->row.matches;
    if (rules_stuck_player_wins(&it->rules) &&
        sizes[it->row.piles - 1] < it->smallest_take) {
        mark(it, it->rank);
    } else if (!is_marked(it, it->rank)) {
        for (uint8_t place = 0; place < it->row.piles; place++) {
            if (place == 0 ||
                sizes[place] !=
                    sizes[place - 1]) { // twins lead to the same rows
                mark_rows_above(it, place);
            }
        }
    }
    it->rank++;
    return sorted_next(&it->row, &it->bound);
}

bool classifier_says_winning(const struct classifier *it,
                             const struct position *sorted)
{
    rank_t rank = 0;
    for (uint8_t place = 0; place < sorted->piles; place++) {
        rank += weight(it, place, sorted->matches[place]);
    }
    return is_marked(it, rank);
}
