// Prints how often each level beats modelled players.
#include <stdio.h>

#include "game/opponent.h"
#include "support/duel.h"

constexpr int GAMES = 20000;

int main(void)
{
    static const int skills[] = {30, 70, 90};
    printf(
        "\nThe machine's wins in %%, of %d games in which the player has the "
        "side that can win\n  %-12s %5s %s\n",
        GAMES, "game", "skill", "level 1      2      3      4      5");
    for (const struct game *game = catalog_games;
         game < catalog_games + catalog_game_count; game++) {
        for (size_t i = 0; i < COUNT_OF(skills) && game->kind != GAME_RANDOM;
             i++) {
            printf("  %-12s %4d%% ", game->name, skills[i]);
            for (uint8_t level = 0; level < LEVEL_COUNT; level++) {
                printf("%7.1f",
                       100 * duel_win_rate(game, level, skills[i], GAMES));
            }
            putchar('\n');
        }
    }
    return 0;
}
