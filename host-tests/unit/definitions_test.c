// Lines of games.def. This is a program of its own, with the solver's bounds.
#include "solver/definitions.h"
#include "support/suite.h"

static void a_good_line_is_read(void **)
{
    struct game game;
    assert_null(definition_read(
        &(struct definition){"odd7", "total 99", "normal", "1,3-4"}, &game));
    assert_int_equal(game.kind, GAME_TOTAL);
    assert_int_equal(game.start.matches[0], 99);
    assert_int_equal(game.rules.takes[0], 0x1A);
    // The CRC-16/ARC of the name, which saves depend on.
    assert_null(definition_read(&(struct definition){"a", "3", "normal", "any"},
                                &game));
    assert_int_equal(game.id, 0xE8C1);
}

static void a_line_that_cannot_fit_says_why(void **)
{
    static const struct {
        struct definition line;
        const char *cause;
    } cases[] = {
        {{"Big", "3", "misere", "any"}, "lower-case"},
        {{"a_b", "3", "misere", "any"}, "lower-case"},
        {{"fifteenlettersx", "3", "misere", "any"}, "up to 13 more"},
        {{"a", "1 1 1 1 1 1", "misere", "any"}, "more than 5 piles"},
        {{"a", "10 1", "misere", "any"}, "more than 9"},
        {{"a", "120", "misere", "1-3"}, "more than 119"},
        {{"a", "16", "misere", "any"}, "needs a limit"},
        {{"squares", "30", "normal", "1,4,9,16"},
         "more than 15; leave such takes out"},
        {{"a", "total 5 5", "misere", "any"}, "one number"},
        {{"a", "2 2", "misere", "3"}, "no move"},
        {{"a", "random", "misere", "10"}, "no move"},
        {{"a", "some", "misere", "any"}, "whole numbers"},
        {{"a", "3", "backwards", "any"}, "misere or normal"},
        {{"a", "3", "misere", "few"}, "numbers and ranges"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct game game;
        const char *cause = definition_read(&cases[i].line, &game);
        assert_non_null(cause);
        assert_contains(cause, cases[i].cause);
    }
}

SUITE(definitions, TEST(a_good_line_is_read),
      TEST(a_line_that_cannot_fit_says_why))

int suite_set_up(void **)
{
    return 0;
}

int suite_tear_down(void **)
{
    return 0;
}

int main(void)
{
    return suite_run_all("solver");
}
