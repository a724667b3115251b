#include "solver/encoding.h"

#include <err.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "solver/definitions.h"
#include "solver/solver.h"

enum { MAX_CODES = 256, BYTES_PER_LINE = 12 };
constexpr int MOST_ROWS = 2002; // of five piles of nine

// The chip always sorts five piles: missing ones are empty, and come first.
static struct solution *solve(uint8_t piles, uint8_t matches,
                              enum ending ending)
{
    struct position start = {.piles = CHIP_PILES};
    memset(start.matches, matches, piles);
    struct rules rules;
    rules_init(&rules, ending, CHIP_TAKE);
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

// Adds the pair if it is new.
static int index_of(struct pair_list *list, uint8_t first, uint8_t second)
{
    int index = 0;
    while (index < list->count && (list->pairs[index][0] != first ||
                                   list->pairs[index][1] != second)) {
        index++;
    }
    if (index == MAX_CODES) {
        errx(EXIT_FAILURE, "the table has more than %d kinds of row",
             MAX_CODES);
    }
    list->pairs[index][0] = first;
    list->pairs[index][1] = second;
    list->count += index == list->count;
    return index;
}

static void print_bytes(const char *name, const uint8_t *bytes, int count)
{
    printf("const ROM uint8_t %s[] = {", name);
    for (int i = 0; i < count; i++) {
        printf("%s0x%02X,", i % BYTES_PER_LINE == 0 ? "\n    " : " ", bytes[i]);
    }
    puts("\n};\n");
}

// Lays the pairs end to end, overlapping wherever one can begin with the last
// one's second code. Returns the length.
static int chain(const struct pair_list *list, uint8_t *chained, int *places)
{
    bool is_placed[MAX_CODES] = {false};
    // How many more pairs begin with a code than end with it.
    int surplus[MAX_CODES] = {};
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

// Two neighbouring codes become one byte: the place of that pair in a chain.
static void print_codes(const uint8_t *codes, int count)
{
    struct pair_list list = {};
    int places[MAX_CODES];
    uint8_t chained[2 * MAX_CODES], folded[MOST_ROWS / 2];
    int half = (count + 1) / 2;
    for (int i = 0; i < half; i++) {
        folded[i] = (uint8_t)index_of(&list, codes[2 * i], codes[2 * i + 1]);
    }
    int length = chain(&list, chained, places);
    if (length > MAX_CODES) {
        errx(EXIT_FAILURE, "a place in the table's chain does not fit a byte");
    }
    for (int i = 0; i < half; i++) {
        folded[i] = (uint8_t)places[folded[i]];
    }
    print_bytes("table_code_pairs", chained, length);
    print_bytes("table_pair_places", folded, half);
}

static void print_entries(const struct pair_list *entries)
{
    puts("const ROM uint8_t table_entries[][ENDING_COUNT] = {");
    for (int code = 0; code < entries->count; code++) {
        printf("    {0x%02X, 0x%02X},\n", entries->pairs[code][ENDING_MISERE],
               entries->pairs[code][ENDING_NORMAL]);
    }
    puts("};\n");
}

static void print_weights(const struct rank_weights *weights)
{
    puts("const ROM struct rank_weights table_weights = {{");
    for (int pile = 0; pile < CHIP_PILES; pile++) {
        printf("    {");
        for (int size = 0; size <= CHIP_MATCHES; size++) {
            printf("%u, ", (unsigned)weights->of[pile][size]);
        }
        puts("},");
    }
    puts("}};\n");
}

void encoding_print_table(uint8_t piles, uint8_t matches)
{
    struct solution *misere = solve(piles, matches, ENDING_MISERE);
    struct solution *normal = solve(piles, matches, ENDING_NORMAL);
    struct pair_list entries = {};
    uint8_t codes[MOST_ROWS] = {};
    for (rank_t rank = 0; rank < misere->row_count; rank++) {
        codes[rank] = (uint8_t)index_of(&entries, entry_of(&misere->rows[rank]),
                                        entry_of(&normal->rows[rank]));
    }
    print_weights(&misere->weights);
    print_codes(codes, (int)misere->row_count);
    print_entries(&entries);
    solver_free(misere);
    solver_free(normal);
}
