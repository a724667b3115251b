// Solves a game, working up from its end. Runs on the host.
#pragma once

#include "game/sorted.h"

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
    rank_t row_count;        // the empty position included
    struct solved_row *rows; // by rank
    rank_t solved_count;
    struct position next_row; // to be solved
};

// Returns nullptr, or why there is to be no such table.
[[nodiscard]] const char *solver_check(const struct position *start,
                                       int most_rows);

// Returns nullptr if memory runs out. The row count must fit rank_t.
[[nodiscard]] struct solution *solver_solve(const struct position *start,
                                            const struct rules *rules);

// The same in steps: no row is solved until solver_advance() comes to it.
[[nodiscard]] struct solution *solver_begin(const struct position *start,
                                            const struct rules *rules);
void solver_advance(struct solution *solution, rank_t rows);

void solver_free(struct solution *solution);

const struct solved_row *solver_row(const struct solution *solution,
                                    const struct position *sorted);
