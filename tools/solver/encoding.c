#include "solver/encoding.h"

#include <err.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "solver/definitions.h"
#include "solver/solver.h"

enum { MAX_CODES = 256, BYTES_PER_LINE = 12 };
constexpr int MOST_ROWS = 2002; // of five piles of nine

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
    if (solution == nullptr) {
        err(EXIT_FAILURE, "cannot hold the table");
    }
    return solution;
}

static uint8_t entry_of(const struct solved_row *row)
{
    return (uint8_t)((row->winning ? ENTRY_WINNING : 0) |
                     row->move.pile << ENTRY_PILE_SHIFT | row->move.count);
}

// Up to 256 different pairs of bytes, each known by its index.
struct pair_list {
    uint8_t pairs[MAX_CODES][2];
    int count;
};

// Adds the pair if it is new. Returns -1 if there is no room for it.
static int index_of(struct pair_list *list, uint8_t first, uint8_t second)
{
    int index = 0;
    while (index < list->count && (list->pairs[index][0] != first ||
                                   list->pairs[index][1] != second)) {
        index++;
    }
    if (index == MAX_CODES) {
        return -1;
    }
    list->pairs[index][0] = first;
    list->pairs[index][1] = second;
    list->count += index == list->count;
    return index;
}

static void print_bytes(const uint8_t *bytes, int count, int stride)
{
    printf("[] = {");
    for (int i = 0; i < count; i++) {
        printf("%s0x%02X,", i % BYTES_PER_LINE == 0 ? "\n    " : " ",
               bytes[i * stride]);
    }
    puts("\n};\n");
}

// Lays the pairs end to end, overlapping wherever one can begin with the last
// one's second code. Returns the length.
static int chain(const struct pair_list *list, uint8_t *chained, int *places)
{
    bool is_placed[MAX_CODES] = {false};
    int surplus[MAX_CODES] = {
        0}; // of pairs that begin with a code, over those that end
    int length = 0;
    for (int i = 0; i < list->count; i++) {
        surplus[list->pairs[i][0]]++;
        surplus[list->pairs[i][1]]--;
    }
    for (int placed = 0; placed < list->count; placed++) {
        int best = 0, best_merit = INT_MIN;
        for (int i = 0; i < list->count; i++) {
            uint8_t first = list->pairs[i][0];
            int merit = length > 0 && first == chained[length - 1]
                            ? MAX_CODES + surplus[list->pairs[i][1]]
                            : surplus[first];
            if (!is_placed[i] && merit > best_merit) {
                best = i;
                best_merit = merit;
            }
        }
        const uint8_t *pair = list->pairs[best];
        if (length == 0 || chained[length - 1] != pair[0]) {
            chained[length++] = pair[0];
        }
        places[best] = length - 1;
        chained[length++] = pair[1];
        is_placed[best] = true;
        surplus[pair[0]]--;
        surplus[pair[1]]++;
    }
    return length;
}

// Halves `codes` if that makes the table smaller, and prints `code_pairs`.
// Returns how many codes are left.
static int fold(uint8_t *codes, int count, int number)
{
    struct pair_list list = {};
    int indexes[MOST_ROWS / 2], places[MAX_CODES];
    uint8_t chained[2 * MAX_CODES];
    int half = (count + 1) / 2;
    bool fits = true;
    for (int i = 0; i < half && fits; i++) {
        indexes[i] = index_of(&list, codes[2 * i], codes[2 * i + 1]);
        fits = indexes[i] >= 0;
    }
    int length = chain(&list, chained, places);
    if (!fits || length > MAX_CODES || half + length >= count) {
        printf("#define code_pairs_%d ROM_NULL\n", number);
        return count;
    }
    printf("static const ROM uint8_t code_pairs_%d", number);
    print_bytes(chained, length, 1);
    for (int i = 0; i < half; i++) {
        codes[i] = (uint8_t)places[indexes[i]];
    }
    return half;
}

void encoding_print_tables(const struct table_plan *plan, int number)
{
    struct solution *misere = solve(plan, ENDING_MISERE);
    struct solution *normal = solve(plan, ENDING_NORMAL);
    struct pair_list entries = {};
    uint8_t codes[MOST_ROWS] = {};
    for (rank_t rank = 0; rank < misere->row_count; rank++) {
        int code = index_of(&entries, entry_of(&misere->rows[rank]),
                            entry_of(&normal->rows[rank]));
        if (code < 0) {
            errx(EXIT_FAILURE, "the two endings cannot share one byte");
        }
        codes[rank] = (uint8_t)code;
    }
    int count = fold(codes, (int)misere->row_count, number);
    printf("static const ROM uint8_t codes_%d", number);
    print_bytes(codes, count, 1);
    for (int ending = 0; ending < ENDING_COUNT; ending++) {
        if (plan_has_ending(plan, ending)) {
            printf("static const ROM uint8_t entries_%d_%d", number, ending);
            print_bytes((const uint8_t *)entries.pairs + ending, entries.count,
                        2);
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
