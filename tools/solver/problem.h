// Why there is to be no table. The page words these itself.
#pragma once

enum problem {
    PROBLEM_NONE,
    PROBLEM_NOT_PILES,
    PROBLEM_PILE_TOO_LARGE,
    PROBLEM_TOO_MANY_PILES,
    PROBLEM_NOT_TAKES,
    PROBLEM_TAKE_OUT_OF_RANGE,
    PROBLEM_NOT_AN_ENDING,
    PROBLEM_NO_MATCHES,
    PROBLEM_TOO_MANY_ROWS,
    PROBLEM_NO_MEMORY,
};

// In English; nullptr for PROBLEM_NONE.
const char *problem_text(enum problem problem);
