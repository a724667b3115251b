#include "solver/definitions.h"

#include <ctype.h>
#include <string.h>

#include "base/checksum.h"
#include "solver/notation.h"

static const char *read_name(const char *name, struct game *game)
{
    size_t length = strlen(name);
    if (length > GAME_NAME_MAX || !islower((unsigned char)name[0]) ||
        strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789") != length) {
        return "a name is a lower-case letter and up to 13 more, or digits";
    }
    game->name = name;
    for (size_t i = 0; i < length; i++) {
        game->id = checksum_add(game->id, (uint8_t)name[i]);
    }
    return nullptr;
}

static const char *read_start(const char *text, struct game *game)
{
    static const char total[] = "total ";
    if (strcmp(text, "random") == 0) {
        game->kind = GAME_RANDOM;
        return nullptr;
    }
    if (strncmp(text, total, strlen(total)) == 0) {
        game->kind = GAME_TOTAL;
        text += strlen(total);
    }
    return problem_text(notation_read_piles(text, &game->start));
}

static const char *check_fit(const struct game *game)
{
    const struct position *start = &game->start;
    uint8_t largest =
        game->kind == GAME_RANDOM ? CHIP_MATCHES : position_largest_pile(start);
    if (game->kind == GAME_TOTAL && start->piles > 1) {
        return "a total is one number";
    }
    if (start->piles > CHIP_PILES) {
        return "no display shows more than 5 piles";
    }
    if (start->piles > 1 && largest > CHIP_MATCHES) {
        return "no display shows several piles of more than 9";
    }
    if (largest > MAX_LONE_PILE) {
        return "no display shows a pile of more than 119";
    }
    uint8_t too_many = rules_take_above(&game->rules, CHIP_TAKE);
    if (too_many > 0 && too_many <= largest) {
        return rules_limit_takes(&game->rules)
                   ? "no move can take more than 15; leave such takes out"
                   : "no move can take more than 15, so this pile needs a "
                     "limit";
    }
    if (rules_smallest_take(&game->rules) > largest) {
        return "no move is possible from its start";
    }
    return nullptr;
}

const char *definition_read(const struct definition *line, struct game *game)
{
    *game = (struct game){.kind = GAME_PILES};
    const char *problem = read_name(line->name, game);
    if (problem == nullptr) {
        problem = read_start(line->start, game);
    }
    if (problem == nullptr) {
        problem =
            problem_text(notation_read_ending(line->ending, &game->rules));
    }
    if (problem == nullptr) {
        problem = problem_text(notation_read_takes(line->takes, &game->rules));
    }
    return problem != nullptr ? problem : check_fit(game);
}
