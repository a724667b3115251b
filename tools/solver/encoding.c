#include "solver/encoding.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "solver/definitions.h"
#include "solver/solver.h"

enum { MAX_CODES = 256, BYTES_PER_LINE = 12 };

// The chip always sorts five piles: missing ones are empty, and come first.
static struct solution *solve(const struct table_plan *plan, int ending)
{
    struct position start = {.piles = CHIP_PILES};
    for (int pile = 0; pile < plan->piles; pile++) {
        start.matches[pile] = plan->matches;
    }
    struct rules rules = plan->rules;
    if (plan_has_ending(plan, ending)) {
        rules.ending = (enum ending)ending;
    }
    struct solution *solution = solver_solve(&start, &rules);
    if (solution == NULL) {
        err(EXIT_FAILURE, "cannot hold the table");
    }
    return solution;
}

static uint8_t entry_of(const struct solved_row *row)
{
    return (uint8_t)((row->winning ? ENTRY_WINNING : 0) |
                     row->move.pile << ENTRY_PILE_SHIFT | row->move.count);
}

static void print_byte(rank_t index, int byte)
{
    printf("%s0x%02X,", index % BYTES_PER_LINE == 0 ? "\n    " : " ", byte);
}

void encoding_print_tables(const struct table_plan *plan, int number)
{
    struct solution *misere = solve(plan, ENDING_MISERE);
    struct solution *normal = solve(plan, ENDING_NORMAL);
    uint8_t entries[MAX_CODES][ENDING_COUNT];
    int code_count = 0;

    printf("static const ROM uint8_t codes_%d[] = {", number);
    for (rank_t rank = 0; rank < misere->row_count; rank++) {
        uint8_t if_misere = entry_of(&misere->rows[rank]);
        uint8_t if_normal = entry_of(&normal->rows[rank]);
        int code = 0;
        while (code < code_count &&
               (entries[code][ENDING_MISERE] != if_misere ||
                entries[code][ENDING_NORMAL] != if_normal)) {
            code++;
        }
        if (code == MAX_CODES) {
            errx(EXIT_FAILURE, "the two endings cannot share one byte");
        }
        entries[code][ENDING_MISERE] = if_misere;
        entries[code][ENDING_NORMAL] = if_normal;
        code_count += code == code_count;
        print_byte(rank, code);
    }
    puts("\n};\n");

    for (int ending = 0; ending < ENDING_COUNT; ending++) {
        if (plan_has_ending(plan, ending)) {
            printf("static const ROM uint8_t entries_%d_%d[] = {", number,
                   ending);
            for (int code = 0; code < code_count; code++) {
                print_byte((rank_t)code, entries[code][ending]);
            }
            puts("\n};\n");
        }
    }
    solver_free(misere);
    solver_free(normal);
}

void encoding_print_weights(const struct table_plan *plan)
{
    struct solution *solution = solve(plan, plan->rules.ending);
    puts("const ROM struct rank_weights table_weights = {{");
    for (int pile = 0; pile < CHIP_PILES; pile++) {
        printf("    {");
        for (int size = 0; size <= CHIP_MATCHES; size++) {
            printf("%u, ", (unsigned)solution->weights.of[pile][size]);
        }
        puts("},");
    }
    puts("}};\n");
    solver_free(solution);
}
