// make-catalog PILES MATCHES: writes, as C, the games of games.def that fit a
// display of that size, and the PROGMEM table.
#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "solver/definitions.h"
#include "solver/encoding.h"

static const struct definition lines[] = {
#define GAME(name, start, ending, takes) {#name, start, #ending, takes},
#include GAMES_FILE
#undef GAME
};

enum { LINE_COUNT = COUNT_OF(lines) };

static uint8_t display_piles;
static uint8_t display_matches;
static struct game games[LINE_COUNT];
static int game_count;
static uint8_t longest_with_any_take;

static void add_game(const struct definition *line)
{
    struct game *game = &games[game_count];
    const char *problem = definition_read(line, game);
    if (problem != nullptr) {
        errx(EXIT_FAILURE, "games.def: %s: %s", line->name, problem);
    }
    game->line = (uint8_t)(line - lines);
    for (int i = 0; i < game_count; i++) {
        if (games[i].id == game->id) {
            errx(EXIT_FAILURE,
                 "games.def: %s is defined twice, or has the checksum of %s",
                 line->name, games[i].name);
        }
    }
    uint8_t largest = position_largest_pile(&game->start);
    if (game->start.piles != 1 &&
        (game->start.piles > display_piles || largest > display_matches ||
         rules_smallest_take(&game->rules) > display_matches)) {
        warnx("%s is left out: this display shows %d piles of %d", line->name,
              display_piles, display_matches);
        return;
    }
    if (!rules_limit_takes(&game->rules) && largest > longest_with_any_take) {
        longest_with_any_take = largest;
    }
    game_count++;
}

static void print_rules(const struct rules *rules)
{
    unsigned takes = rules_limit_takes(rules)
                         ? rules_as_limited(rules_take_set(rules))
                         : ANY_TAKE;
    printf("{%d, {0x%02X, 0x%02X}}", rules->ending, takes & 0xFF, takes >> 8);
}

static void print_games(void)
{
    for (int i = 0; i < game_count; i++) {
        printf("static const ROM char name_%d[] = \"%s\";\n", games[i].line,
               games[i].name);
    }
    puts("const ROM struct game catalog_games[] = {");
    for (const struct game *game = games; game < games + game_count; game++) {
        printf("    {name_%d, %d, %d, 0x%04X, ", game->line, game->kind,
               game->line, game->id);
        print_rules(&game->rules);
        printf(", {%d, {", game->start.piles);
        for (int pile = 0; pile < CHIP_PILES; pile++) {
            printf("%d, ", game->start.matches[pile]);
        }
        puts("}}},");
    }
    puts("};\n");
}

int main(int argc, char **argv)
{
    int piles = argc == 3 ? atoi(argv[1]) : 0;
    int matches = argc == 3 ? atoi(argv[2]) : 0;
    if (piles < 3 || piles > CHIP_PILES || matches < 3 ||
        matches > CHIP_MATCHES) {
        errx(EXIT_FAILURE, "a display shows 3 to 5 piles of 3 to 9 matches");
    }
    display_piles = (uint8_t)piles;
    display_matches = longest_with_any_take = (uint8_t)matches;

    for (int i = 0; i < LINE_COUNT; i++) {
        add_game(&lines[i]);
    }
    if (game_count == 0) {
        errx(EXIT_FAILURE, "games.def: no game fits this display");
    }

    puts("// Written by make-catalog from games.def.\n"
         "#include \"game/catalog.h\"\n#include \"game/table.h\"\n");
    printf("_Static_assert(MAX_PILES == %d && MAX_MATCHES == %d && "
           "MAX_TAKE == %d,\n    \"solver/definitions.h is out of step\");\n\n",
           CHIP_PILES, CHIP_MATCHES, CHIP_TAKE);
    encoding_print_table(display_piles, display_matches);
    print_games();
    puts("const uint8_t catalog_game_count = COUNT_OF(catalog_games);");
    printf("const uint8_t catalog_longest_with_any_take = %d;\n",
           longest_with_any_take);
    printf("const uint8_t catalog_piles = %d;\n", piles);
    printf("const uint8_t catalog_matches = %d;\n", matches);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
