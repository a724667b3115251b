#include "solver/solver.h"

#include <math.h>
#include <stdlib.h>

// Chances closer than this are equal, so that rounding never picks a move.
constexpr double SAME_CHANCE = 1e-12;

// ways[pile][size]: how many ways there are to fill this pile and those after
// it, in order and within the start, with at least `size` matches each.
struct endings {
    double ways[MAX_PILES + 1][MAX_MATCHES + 2];
};

static void count_endings(const struct position *start, struct endings *endings)
{
    *endings = (struct endings){};
    for (int size = 0; size <= MAX_MATCHES; size++) {
        endings->ways[start->piles][size] = 1;
    }
    for (int pile = start->piles - 1; pile >= 0; pile--) {
        for (int size = start->matches[pile]; size >= 0; size--) {
            endings->ways[pile][size] =
                endings->ways[pile][size + 1] + endings->ways[pile + 1][size];
        }
    }
}

double solver_count_rows(const struct position *start)
{
    struct position sorted = *start;
    sorted_make(&sorted);
    struct endings endings;
    count_endings(&sorted, &endings);
    return endings.ways[0][0] - 1;
}

enum problem solver_check(const struct position *start, int most_rows)
{
    double rows = solver_count_rows(start);
    return rows == 0          ? PROBLEM_NO_MATCHES
           : rows > most_rows ? PROBLEM_TOO_MANY_ROWS
                              : PROBLEM_NONE;
}

// A row's rank is the number of rows before it. Those that first differ at a
// pile number ways[pile][the pile before] - ways[pile][this pile]; regrouping
// the sum by pile leaves one weight for each.
static void weigh(struct solution *solution)
{
    struct endings endings;
    count_endings(&solution->start, &endings);
    solution->row_count = (rank_t)endings.ways[0][0];
    for (int pile = 0; pile < solution->start.piles; pile++) {
        const double *here = endings.ways[pile];
        const double *next = endings.ways[pile + 1];
        for (int size = 0; size <= solution->start.matches[pile]; size++) {
            solution->weights.of[pile][size] =
                (rank_t)((here[0] - here[size]) - (next[0] - next[size]));
        }
    }
}

bool solver_says_winning(const struct solution *solution,
                         const struct position *sorted)
{
    return classifier_says_winning(&solution->classifier, sorted);
}

const struct solved_row *solver_row(const struct solution *solution,
                                    const struct position *sorted)
{
    return &solution->rows[sorted_rank(&solution->weights, sorted->matches,
                                       sorted->piles)];
}

// Equal piles lead to the same position, but each offers a move of its own.
static int count_twins(const struct position *row, int last)
{
    int first = last;
    while (first > 0 && row->matches[first - 1] == row->matches[last]) {
        first--;
    }
    return last - first + 1;
}

static bool is_better(const struct solved_row *a, const struct solved_row *b)
{
    if (a->winning != b->winning) {
        return !a->winning;
    }
    if (!a->winning) {
        return a->length < b->length;
    }
    if (fabs(a->chance - b->chance) > SAME_CHANCE) {
        return a->chance > b->chance;
    }
    return a->length > b->length;
}

static struct solved_row solve_row(const struct solution *solution,
                                   const struct position *row,
                                   struct reach *reach)
{
    const struct solved_row *best = nullptr;
    struct move best_move = {0, 0};
    int moves = 0;
    int winning_moves = 0;
    int longest = 0;
    double chance_after_winning_moves = 0;

    reach_rewind(reach, row);
    while (reach_next(reach, row, &solution->rules)) {
        const struct solved_row *next = solver_row(solution, &reach->position);
        int twins = count_twins(row, reach->move.pile);
        moves += twins;
        if (!next->winning) {
            winning_moves += twins;
            chance_after_winning_moves += twins * next->chance;
        }
        if (next->length > longest) {
            longest = next->length;
        }
        if (best == nullptr || is_better(next, best)) {
            best = next;
            best_move = reach->move;
        }
    }

    if (best == nullptr) {
        return (struct solved_row){
            .winning = rules_stuck_player_wins(&solution->rules)};
    }
    if (winning_moves == 0) {
        return (struct solved_row){.chance = best->chance,
                                   .length = (uint16_t)(longest + 1),
                                   .move = best_move};
    }
    double if_skilled = chance_after_winning_moves / winning_moves;
    double if_careless =
        (chance_after_winning_moves + (moves - winning_moves)) / moves;
    return (struct solved_row){.chance = MODEL_PLAYER_SKILL * if_skilled +
                                         (1 - MODEL_PLAYER_SKILL) * if_careless,
                               .length = (uint16_t)(best->length + 1),
                               .move = best_move,
                               .winning = true};
}

struct solution *solver_begin(const struct position *start,
                              const struct rules *rules)
{
    struct solution *solution = calloc(1, sizeof *solution);
    if (solution == nullptr) {
        return nullptr;
    }
    solution->start = *start;
    sorted_make(&solution->start);
    solution->rules = *rules;
    weigh(solution);
    solution->next_row.piles = start->piles;
    solution->classifier =
        (struct classifier){.weights = &solution->weights,
                            .bits = calloc(solution->row_count / 8 + 1, 1),
                            .bound = solution->start,
                            .rules = *rules};
    if (solution->classifier.bits == nullptr) {
        free(solution);
        return nullptr;
    }
    classifier_begin(&solution->classifier);
    return solution;
}

void solver_classify(struct solution *solution, rank_t rows)
{
    for (; rows > 0 && solution->classifier.rank < solution->row_count;
         rows--) {
        classifier_step(&solution->classifier);
    }
}

// A move always leads to an earlier row, so one pass is enough.
bool solver_weigh_moves(struct solution *solution, rank_t rows)
{
    if (solution->rows == nullptr) {
        solution->rows = calloc(solution->row_count, sizeof *solution->rows);
    }
    if (solution->rows == nullptr) {
        return false;
    }
    struct position row = solution->next_row;
    struct reach reach;
    reach_init(&reach, &solution->rules);
    for (; rows > 0 && solution->weighed_count < solution->row_count; rows--) {
        solution->rows[solution->weighed_count++] =
            solve_row(solution, &row, &reach);
        sorted_next(&row, &solution->start);
    }
    solution->next_row = row;
    return true;
}

struct solution *solver_solve(const struct position *start,
                              const struct rules *rules)
{
    struct solution *solution = solver_begin(start, rules);
    if (solution == nullptr) {
        return nullptr;
    }
    solver_classify(solution, solution->row_count);
    if (!solver_weigh_moves(solution, solution->row_count)) {
        solver_free(solution);
        return nullptr;
    }
    return solution;
}

void solver_free(struct solution *solution)
{
    free(solution->classifier.bits);
    free(solution->rows);
    free(solution);
}
