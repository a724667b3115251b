// fiammiferi-table for the page, which works in short steps so as not to
// freeze.
#include <stddef.h>

#include "solver/notation.h"
#include "solver/report.h"
#include "web/wasm/export.h"

enum { MOST_ROWS = 1000000, BLOCK = 1 << 16 };

static struct solution *solution;
static struct position start;
static struct rules rules;

// Each returns nullptr, or what is wrong. Call them in this order.
EXPORT const char *table_read_piles(const char *text)
{
    start = (struct position){};
    return notation_read_piles(text, &start);
}

EXPORT const char *table_read_takes(const char *text)
{
    return notation_read_takes(text, &rules);
}

EXPORT const char *table_read_ending(const char *text)
{
    return notation_read_ending(text, &rules);
}

EXPORT const char *table_begin(void)
{
    const char *problem = solver_check(&start, MOST_ROWS);
    if (problem != nullptr) {
        return problem;
    }
    if (solution != nullptr) {
        solver_free(solution);
    }
    solution = solver_begin(&start, &rules);
    return solution == nullptr ? "cannot hold the table" : nullptr;
}

// Returns the share that is done, up to 1.
EXPORT double table_solve(rank_t rows)
{
    solver_advance(solution, rows);
    return (double)solution->solved_count / solution->row_count;
}

EXPORT int table_piles(void)
{
    return solution->start.piles;
}

// The empty position is no row.
EXPORT rank_t table_count_rows(bool has_only_p)
{
    rank_t count = solution->row_count - 1;
    for (rank_t rank = 1; has_only_p && rank < solution->row_count; rank++) {
        count -= solution->rows[rank].winning;
    }
    return count;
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
