#include "opponent.h"

#include "../base/dice.h"

// The chance, in percent, of a careless move while all the matches are still
// there. It shrinks with them, as people see endings better than openings.
static const ROM uint8_t carelessness[LEVEL_COUNT] = {250, 100, 58, 26, 0};

NOINLINE static bool ends_game(struct position position,
                               const struct rules *rules, struct move move)
{
    position_play(&position, move);
    return !position_has_move(&position, rules);
}

// Whether a winning move ends the game, or leaves only moves that end it.
static bool wins_at_once(struct position position, const struct rules *rules,
                         struct move winning)
{
    position_play(&position, winning);
    struct move reply = {0, 0};
    while (position_next_move(&position, rules, &reply)) {
        if (!ends_game(position, rules, reply)) {
            return false;
        }
    }
    return true;
}

// Any legal move; but `fallback` in place of one that would end the game.
static struct move careless_move(const struct position *position,
                                 const struct rules *rules,
                                 struct move fallback)
{
    uint8_t choices = 0;
    struct move move = {0, 0};
    while (position_next_move(position, rules, &move)) {
        choices++;
    }
    move = (struct move){0, 0};
    for (uint8_t steps = (uint8_t)(dice_below(choices) + 1); steps > 0;
         steps--) {
        position_next_move(position, rules, &move);
    }
    return ends_game(*position, rules, move) ? fallback : move;
}

// The same move on any of the piles of that size, so that replies vary.
static struct move on_any_twin(const struct position *position,
                               struct move move)
{
    uint8_t size = position->matches[move.pile];
    do {
        move.pile = dice_below(position->piles);
    } while (position->matches[move.pile] != size);
    return move;
}

NOINLINE struct move opponent_choose(const ROM struct table *table,
                                     const struct position *start,
                                     const struct position *position,
                                     uint8_t level)
{
    struct rules rules = table->rules;
    struct advice best = table_look_up(table, position);
    bool is_careless = dice_below(100) * position_total(start) <
                       carelessness[level] * position_total(position);
    if (!is_careless ||
        (best.winning && wins_at_once(*position, &rules, best.move))) {
        return on_any_twin(position, best.move);
    }
    return careless_move(position, &rules, best.move);
}
