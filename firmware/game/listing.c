#include "listing.h"

#include <stddef.h>

#include "../base/decimal.h"

void listing_begin(struct listing *listing, const struct position *start,
                   const struct rules *rules, verdict_fn is_winning)
{
    listing->start = *start;
    sorted_make(&listing->start);
    listing->row = (struct position){.piles = start->piles};
    listing->rules = *rules;
    reach_init(&listing->reach, rules);
    listing->is_winning = is_winning;
    listing->row_is_open = false;
}

static char *write_position(const struct listing *listing,
                            const struct position *position, char *out)
{
    bool needs_dashes = listing->start.matches[position->piles - 1] > 9;
    for (uint8_t pile = 0; pile < position->piles; pile++) {
        if (pile > 0 && needs_dashes) {
            *out++ = '-';
        }
        out = decimal_write(out, position->matches[pile]);
    }
    return out;
}

static char *open_row(struct listing *listing, char *out)
{
    if (!sorted_next(&listing->row, &listing->start)) {
        return NULL;
    }
    reach_rewind(&listing->reach, &listing->row);
    listing->row_is_open = true;
    listing->row_is_winning = listing->is_winning(&listing->row);
    listing->row_has_entry = false;
    out = write_position(listing, &listing->row, out);
    *out++ = ',';
    *out++ = ' ';
    *out++ = listing->row_is_winning ? 'V' : 'P';
    return out;
}

char *listing_next(struct listing *listing, char *out)
{
    if (!listing->row_is_open) {
        return open_row(listing, out);
    }
    if (!reach_next(&listing->reach, &listing->row, &listing->rules)) {
        listing->row_is_open = false;
        *out++ = '\n';
        return out;
    }
    const struct position *reached = &listing->reach.position;
    if (listing->row_is_winning && listing->is_winning(reached)) {
        return out;
    }
    if (listing->row_has_entry) {
        *out++ = ',';
    }
    *out++ = ' ';
    listing->row_has_entry = true;
    return write_position(listing, reached, out);
}
