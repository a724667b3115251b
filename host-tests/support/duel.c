#include "support/duel.h"

#include "base/dice.h"
#include "game/opponent.h"
#include "simulator/chance.h"
#include "support/convert.h"

static struct move player_move(struct heap heap, struct variant variant,
                               int skill_percent, uint64_t *seed)
{
    struct take takes[MOST_TAKES];
    int count = oracle_takes(heap, variant, takes);
    bool finds_win = chance_between(seed, 1, 100) <= skill_percent &&
                     oracle_wins(heap, variant);
    struct take take;
    do {
        take = takes[chance_between(seed, 0, count - 1)];
    } while (finds_win && oracle_wins(oracle_after(heap, take), variant));
    return (struct move){(uint8_t)take.pile, (uint8_t)take.count};
}

double duel_win_rate(const struct game *game, uint8_t level, int skill_percent,
                     int games)
{
    struct variant variant = variant_of(&game->rules);
    uint64_t seed = 1;
    int wins = 0;
    dice_reset();
    for (int played = 0; played < games; played++) {
        struct position position = game->start;
        bool machine_moves = !oracle_wins(heap_of(&position), variant);
        while (!oracle_is_over(heap_of(&position), variant)) {
            position_play(&position,
                          machine_moves
                              ? opponent_choose(&game->rules, &game->start,
                                                &position,
                                                (struct manner){level, false})
                              : player_move(heap_of(&position), variant,
                                            skill_percent, &seed));
            machine_moves = !machine_moves;
        }
        wins += machine_moves == variant.is_misere;
    }
    return (double)wins / games;
}
