// What only the page asks of the solver: to work in steps, and to skip rows.
#include "solver/report.h"
#include "support/suite.h"

static const char *row_after(const struct solution *solution, rank_t skipped,
                             bool has_only_p)
{
    static char line[REPORT_LINE_MAX];
    report_begin(solution, (struct report_form){.has_only_p = has_only_p});
    report_skip(skipped);
    char *end = report_write_row(line);
    *(end != nullptr ? end : line) = '\0';
    return line;
}

static void steps_of_any_size_give_the_published_rows(void **)
{
    struct rules rules;
    rules_init(&rules, ENDING_MISERE, MAX_TAKE);
    for (rank_t step = 1; step <= 21; step++) {
        struct solution *solution =
            solver_begin(&(struct position){3, {3, 3, 3}}, &rules);
        while (solution->classifier.rank < solution->row_count) {
            solver_classify(solution, step);
        }
        while (solution->weighed_count < solution->row_count) {
            assert_true(solver_weigh_moves(solution, step));
        }
        assert_string_equal(row_after(solution, 0, false), "001, P 000\n");
        assert_string_equal(row_after(solution, 18, false), "333, V 033\n");
        assert_string_equal(row_after(solution, 3, true), "111, P 011\n");
        assert_string_equal(row_after(solution, 99, true), "");
        solver_free(solution);
    }
}

SUITE(report, TEST(steps_of_any_size_give_the_published_rows))
