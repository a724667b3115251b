// The chip's classifier against the host's solver, which weighs every move of
// every row and shares only the order of the rows with it.
#include "simulator/chance.h"
#include "solver/solver.h"
#include "support/suite.h"

static void compare(struct position start, struct rules rules)
{
    struct solution *solution = solver_solve(&start, &rules);
    assert_non_null(solution);
    assert_int_equal(solution->classifier.rank, solution->row_count);
    struct position row = {.piles = start.piles};
    rank_t rank = 0;
    do {
        assert_int_equal(solver_says_winning(solution, &row),
                         solution->rows[rank++].winning);
    } while (sorted_next(&row, &solution->start));
    solver_free(solution);
}

static void
thousands_of_sets_of_takes_are_classified_as_the_solver_does(void **)
{
    uint64_t seed = 19;
    for (int i = 0; i < 3000; i++) {
        struct rules rules =
            rules_of((enum ending)(i % 2),
                     (uint16_t)(chance_between(&seed, 1, 0x7FFF) << 1));
        compare((struct position){1, {MAX_LONE_PILE}}, rules);
        struct position start = {.piles = (uint8_t)chance_between(&seed, 2, 5)};
        for (int pile = 0; pile < start.piles; pile++) {
            start.matches[pile] = (uint8_t)chance_between(&seed, 1, 9);
        }
        compare(i % 20 < 2 ? (struct position){5, {9, 9, 9, 9, 9}} : start,
                rules);
    }
}

SUITE(classifier,
      TEST(thousands_of_sets_of_takes_are_classified_as_the_solver_does))
