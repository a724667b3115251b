// make-catalog PILES MATCHES: writes, as C, the games of games.def that fit a
// display of that size, and the PROGMEM tables that they need.
#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "game/lesson.h"
#include "solver/definitions.h"
#include "solver/encoding.h"

static const struct definition lines[] = {
#define GAME(name, start, ending, takes) {#name, start, #ending, takes},
#include GAMES_FILE
#undef GAME
};

enum { LINE_COUNT = COUNT_OF(lines), CHOICE_PLANS = 3 };

static uint8_t display_piles;
static uint8_t display_matches;
static struct game games[LINE_COUNT];
static int game_count;
static struct table_plan plans[CHOICE_PLANS + LINE_COUNT];
static int plan_count;

static void need_table(struct table_plan need)
{
    for (const struct table_plan *plan = plans; plan < plans + plan_count;
         plan++) {
        struct rules rules = plan->rules;
        rules.ending = need.rules.ending;
        if (plan_has_ending(plan, rules.ending) && plan->piles >= need.piles &&
            plan->matches >= need.matches &&
            rules_agree(&rules, &need.rules, plan->matches)) {
            return;
        }
    }
    plans[plan_count++] = need;
}

// What the player can choose for any piles, whatever the game.
static void need_rule_choices(void)
{
    struct table_plan plan = {.piles = display_piles,
                              .matches = display_matches,
                              .has_both_endings = true};
    rules_init(&plan.rules, ENDING_MISERE, CHIP_TAKE);
    need_table(plan);
    rules_init(&plan.rules, ENDING_MISERE, LIMIT_OF_THREE);
    need_table(plan);
    plan.piles = 1;
    plan.matches = MAX_LONE_PILE;
    need_table(plan);
}

// Every board sets every lesson, so each must fit the smallest display.
static void need_lessons(void)
{
    enum { MOST_PILES = 4, MOST_MATCHES = 7 };
    for (int i = 0; i < LESSON_COUNT; i++) {
        const struct lesson *lesson = &lessons[i];
        bool is_long = lesson->piles.most == 1 && lesson->limit <= CHIP_TAKE;
        struct table_plan plan = {.piles = is_long ? 1 : display_piles,
                                  .matches = is_long ? lesson->largest
                                                     : display_matches};
        if (lesson->piles.most > MOST_PILES ||
            lesson->largest > (is_long ? LESSON_RACE_GOAL : MOST_MATCHES)) {
            errx(EXIT_FAILURE,
                 "lessons.def: lesson %d is too large for some display", i + 1);
        }
        rules_init(&plan.rules, lesson->ending, lesson->limit);
        need_table(plan);
    }
}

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
    if (game->start.piles == 1) {
        need_table(
            (struct table_plan){game->rules, 1, game->start.matches[0], false});
    } else if (game->start.piles <= display_piles &&
               position_largest_pile(&game->start) <= display_matches &&
               rules_smallest_take(&game->rules) <= display_matches) {
        need_table((struct table_plan){game->rules, display_piles,
                                       display_matches, false});
    } else {
        warnx("%s is left out: this display shows %d piles of %d", line->name,
              display_piles, display_matches);
        return;
    }
    game_count++;
}

static void print_rules(const struct rules *rules, int ending)
{
    printf("{%d, {0x%02X, 0x%02X}}", ending, rules->takes[0], rules->takes[1]);
}

static void print_tables(void)
{
    encoding_print_weights(&plans[0]);
    for (int i = 0; i < plan_count; i++) {
        encoding_print_tables(&plans[i], i);
    }
    puts("const ROM struct table catalog_tables[] = {");
    for (int i = 0; i < plan_count; i++) {
        for (int ending = 0; ending < ENDING_COUNT; ending++) {
            if (plan_has_ending(&plans[i], ending)) {
                printf("    {codes_%d, entries_%d_%d, code_pairs_%d, %d, %d, ",
                       i, i, ending, i, plans[i].piles, plans[i].matches);
                print_rules(&plans[i].rules, ending);
                puts("},");
            }
        }
    }
    puts("};\n");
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
        print_rules(&game->rules, game->rules.ending);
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
    display_matches = (uint8_t)matches;

    need_rule_choices();
    for (int i = 0; i < LINE_COUNT; i++) {
        add_game(&lines[i]);
    }
    need_lessons();
    if (game_count == 0) {
        errx(EXIT_FAILURE, "games.def: no game fits this display");
    }

    puts("// Written by make-catalog from games.def.\n"
         "#include \"game/catalog.h\"\n");
    printf("_Static_assert(MAX_PILES == %d && MAX_MATCHES == %d && "
           "MAX_TAKE == %d,\n    \"solver/definitions.h is out of step\");\n\n",
           CHIP_PILES, CHIP_MATCHES, CHIP_TAKE);
    print_tables();
    print_games();
    puts("const uint8_t catalog_game_count = COUNT_OF(catalog_games);");
    puts("const uint8_t catalog_table_count = COUNT_OF(catalog_tables);");
    printf("const uint8_t catalog_piles = %d;\n", piles);
    printf("const uint8_t catalog_matches = %d;\n", matches);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
