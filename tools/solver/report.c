#include "solver/report.h"

#include <stdio.h>
#include <string.h>

#include "base/decimal.h"

static struct {
    const struct solution *solution;
    struct report_form form;
    struct listing listing; // its row is the last that was written or skipped
} report;

static bool is_winning(const struct position *sorted)
{
    return solver_says_winning(report.solution, sorted);
}

void report_begin(const struct solution *solution, struct report_form form)
{
    report.solution = solution;
    report.form = form;
    listing_begin(&report.listing, &solution->start, &solution->rules,
                  is_winning);
}

// Stops just before the next row that is wanted. False if there is none.
static bool find_row(struct position *row)
{
    for (*row = report.listing.row; sorted_next(row, &report.solution->start);
         report.listing.row = *row) {
        if (!report.form.has_only_p || !is_winning(row)) {
            return true;
        }
    }
    return false;
}

void report_skip(rank_t rows)
{
    for (struct position row; rows > 0 && find_row(&row); rows--) {
        report.listing.row = row;
    }
}

char *report_write_header(char *out)
{
    if (!report.form.is_csv) {
        return out;
    }
    for (uint16_t pile = 1; pile <= report.solution->start.piles; pile++) {
        out = stpcpy(decimal_write(stpcpy(out, "pile"), pile), ",");
    }
    return stpcpy(out, "verdict,take_pile,take_count,moves_left,chance\n");
}

static char *write_field(char *out, uint16_t number)
{
    out = decimal_write(out, number);
    *out++ = ',';
    return out;
}

static char *write_record(char *out, const struct position *row)
{
    const struct solved_row *solved = solver_row(report.solution, row);
    for (int pile = 0; pile < row->piles; pile++) {
        out = write_field(out, row->matches[pile]);
    }
    *out++ = solved->winning ? 'V' : 'P';
    *out++ = ',';
    out = write_field(out, solved->move.count ? solved->move.pile + 1 : 0);
    out = write_field(out, solved->move.count);
    out = write_field(out, solved->length);
    return solved->winning ? stpcpy(out, "1\n")
                           : out + sprintf(out, "%.4f\n", solved->chance);
}

char *report_write_row(char *out)
{
    struct position row;
    if (!find_row(&row)) {
        return nullptr;
    }
    if (report.form.is_csv) {
        report.listing.row = row;
        return write_record(out, &row);
    }
    do {
        out = listing_next(&report.listing, out);
    } while (report.listing.row_is_open);
    return out;
}
