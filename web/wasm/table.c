// fiammiferi-table for the page, which works in short steps so as not to
// freeze.
#include <stddef.h>

#include "solver/notation.h"
#include "solver/report.h"
#include "web/wasm/export.h"

enum { MOST_ROWS = 1000000, BLOCK = 1 << 16 };

static struct solution *solution;

// As last read.
static struct position piles;
static struct rules rules;

EXPORT enum problem table_read_piles(const char *text)
{
    piles = (struct position){};
    return notation_read_piles(text, &piles);
}

EXPORT enum problem table_read_takes(const char *text)
{
    return notation_read_takes(text, &rules);
}

EXPORT enum problem table_read_ending(const char *text)
{
    return notation_read_ending(text, &rules);
}

EXPORT const struct position *table_piles_read(void)
{
    return &piles;
}

EXPORT bool table_allows_take(uint8_t count)
{
    return rules_allow(&rules, count);
}

// The one that the problem has passed.
EXPORT int table_limit(enum problem problem)
{
    return problem == PROBLEM_TOO_MANY_ROWS    ? MOST_ROWS
           : problem == PROBLEM_TOO_MANY_PILES ? MAX_PILES
                                               : MAX_MATCHES;
}

// Of what has been read. If it refuses, the table that it had stays.
EXPORT enum problem table_begin(void)
{
    enum problem problem = solver_check(&piles, MOST_ROWS);
    struct solution *next =
        problem == PROBLEM_NONE ? solver_begin(&piles, &rules) : nullptr;
    if (next == nullptr) {
        return problem == PROBLEM_NONE ? PROBLEM_NO_MEMORY : problem;
    }
    if (solution != nullptr) {
        solver_free(solution);
    }
    solution = next;
    return PROBLEM_NONE;
}

// Both return the share that is done, up to 1; or -1 if memory runs out.
EXPORT double table_classify(rank_t rows)
{
    solver_classify(solution, rows);
    return (double)solution->classifier.rank / solution->row_count;
}

EXPORT double table_weigh_moves(rank_t rows)
{
    return solver_weigh_moves(solution, rows)
               ? (double)solution->weighed_count / solution->row_count
               : -1;
}

// The empty position is no row.
static int count_rows_before(rank_t end, bool has_only_p)
{
    int count = (int)end - 1;
    for (rank_t rank = 1; has_only_p && rank < end; rank++) {
        count -= solution->classifier.bits[rank / 8] >> rank % 8 & 1;
    }
    return count;
}

EXPORT int table_count_rows(bool has_only_p)
{
    return count_rows_before(solution->row_count, has_only_p);
}

// The row of the piles last read, or else the next that is listed; -1 if the
// table does not hold them.
EXPORT int table_find_row(bool has_only_p)
{
    const struct position *start = &solution->start;
    if (piles.piles > start->piles) {
        return -1;
    }
    piles.piles = start->piles;
    sorted_make(&piles);
    for (int pile = 0; pile < piles.piles; pile++) {
        if (piles.matches[pile] > start->matches[pile]) {
            return -1;
        }
    }
    return count_rows_before(
        sorted_rank(&solution->weights, piles.matches, piles.piles),
        has_only_p);
}

// In a table of two piles.
EXPORT bool table_pair_is_winning(uint8_t first, uint8_t second)
{
    struct position pair = {2, {first, second}};
    sorted_make(&pair);
    return solver_says_winning(solution, &pair);
}

// Goes to this row of the report, and returns its header.
EXPORT const char *table_seek(rank_t row, bool has_only_p, bool is_csv)
{
    static char header[REPORT_HEADER_MAX];
    report_begin(solution, (struct report_form){is_csv, has_only_p});
    report_skip(row);
    *report_write_header(header) = '\0';
    return header;
}

// Whole lines: at most so many, fewer if they are long, and none at the end.
EXPORT const char *table_read(rank_t rows)
{
    static char block[BLOCK + REPORT_LINE_MAX];
    char *end = block;
    for (char *next; rows-- > 0 && end < block + BLOCK &&
                     (next = report_write_row(end)) != nullptr;) {
        end = next;
    }
    *end = '\0';
    return block;
}
