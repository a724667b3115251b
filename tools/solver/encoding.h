// Solutions in the form that game/table.h describes.
#pragma once

#include "game/table.h"

// The tables of one set of takes and one size.
struct table_plan {
    struct rules rules;
    uint8_t piles;
    uint8_t matches;
    bool has_both_endings; // if not, only that of `rules`
};

// Prints `codes_<number>`, `code_pairs_<number>`, and
// `entries_<number>_<ending>` for each ending.
void encoding_print_tables(const struct table_plan *plan, int number);

// Prints `table_weights`, for the size of this plan.
void encoding_print_weights(const struct table_plan *plan);

static inline bool plan_has_ending(const struct table_plan *plan,
                                   enum ending ending)
{
    return plan->has_both_endings || plan->rules.ending == ending;
}
