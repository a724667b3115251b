// Solves a game, working up from its end. Runs on the host.
#pragma once

#include "game/classifier.h"
#include "solver/problem.h"

// The player whom the best defence expects: this often a winning move if there
// is one, and otherwise any legal move.
constexpr double MODEL_PLAYER_SKILL = 0.7;

struct solved_row {
    // The chance that the machine beats the model player: from P if the
    // machine is to move, from V if the player is. The other two are certain.
    double chance;
    uint16_t length;  // moves left if the winner hurries and the loser does not
    struct move move; // fastest win or best defence; count 0 if there is none
    bool winning;
};

struct solution {
    struct position start; // sorted
    struct rules rules;
    struct rank_weights weights;
    rank_t row_count; // the empty position included

    // The verdicts alone come quickly, from the board's own classifier.
    struct classifier classifier;

    // The moves and chances need every move of every row to be weighed.
    struct solved_row *rows; // by rank; nullptr until solver_weigh_moves()
    rank_t weighed_count;
    struct position next_row; // to be weighed
};

// Without the empty position; at once, however many they are.
double solver_count_rows(const struct position *start);

[[nodiscard]] enum problem solver_check(const struct position *start,
                                        int most_rows);

// Returns nullptr if memory runs out. The row count must fit rank_t.
[[nodiscard]] struct solution *solver_begin(const struct position *start,
                                            const struct rules *rules);

// Each goes on for at most so many rows. The second is false if memory runs
// out.
void solver_classify(struct solution *solution, rank_t rows);
[[nodiscard]] bool solver_weigh_moves(struct solution *solution, rank_t rows);

// All three at once.
[[nodiscard]] struct solution *solver_solve(const struct position *start,
                                            const struct rules *rules);

void solver_free(struct solution *solution);

bool solver_says_winning(const struct solution *solution,
                         const struct position *sorted);
const struct solved_row *solver_row(const struct solution *solution,
                                    const struct position *sorted);
