#include "solver/problem.h"

#include "game/bounds.h"

static_assert(MAX_PILES == 16 && MAX_MATCHES == 255 && MAX_TAKE == 255,
              "the texts below state these limits");

const char *problem_text(enum problem problem)
{
    static const char *const texts[] = {
        [PROBLEM_NOT_PILES] = "piles are whole numbers from 0, such as 3,3,3",
        [PROBLEM_PILE_TOO_LARGE] = "a pile holds at most 255 matches",
        [PROBLEM_TOO_MANY_PILES] = "there can be at most 16 piles",
        [PROBLEM_TAKE_OUT_OF_RANGE] = "a move takes from 1 to 255 matches",
        [PROBLEM_NOT_AN_ENDING] = "the ending is misere or normal",
        [PROBLEM_NOT_TAKES] =
            "takes are 'any', or numbers and ranges such as 1-3 or 1,3,4",
        [PROBLEM_NO_MATCHES] = "no matches: give piles such as 3 3 3",
        [PROBLEM_TOO_MANY_ROWS] = "that table has too many rows",
        [PROBLEM_NO_MEMORY] = "cannot hold the table",
    };
    return texts[problem];
}
