// A solved game as lines of text: Fantin's listing, or CSV.
#pragma once

#include "game/listing.h"
#include "solver/solver.h"

// A row can list a position for each of its matches.
enum {
    REPORT_LINE_MAX = (MAX_PILES * MAX_MATCHES + 2) * LISTING_PIECE_MAX,
    REPORT_HEADER_MAX = MAX_PILES * sizeof "pile16" + 64,
};

struct report_form {
    bool is_csv;
    bool has_only_p;
};

// The solution must be classified, and for CSV its moves weighed. Goes to the
// first row. There is one report at a time.
void report_begin(const struct solution *solution, struct report_form form);

void report_skip(rank_t rows);

// Each writes a whole line, and returns where it ends. A listing has no header;
// after the last row there is nullptr.
char *report_write_header(char *out);
char *report_write_row(char *out);
