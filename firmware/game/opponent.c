#include "opponent.h"

#include "../base/dice.h"

// The chance, in percent, of a careless move while all the matches are still
// there. It shrinks with them, as people see endings better than openings.
static const ROM uint8_t carelessness[LEVEL_COUNT] = {250, 100, 58, 26, 0};

enum PACKED taste { ANY_MOVE, WINNING_MOVE, LEAST_TAKE };

// Each of the moves that suit is as likely as the next.
static struct move random_move(const struct rules *rules,
                               const struct position *position,
                               enum taste taste)
{
    struct move chosen = {0, 0};
    uint8_t seen = 0;
    for (struct move move = {0, 0};
         position_next_move(position, rules, &move);) {
        bool suits =
            taste == ANY_MOVE ||
            (taste == WINNING_MOVE ? advice_approves(rules, *position, move)
                                   : move.count == rules_smallest_take(rules));
        if (suits && dice_below(++seen) == 0) {
            chosen = move;
        }
    }
    return chosen;
}

NOINLINE struct move opponent_choose(const struct rules *rules,
                                     const struct position *start,
                                     const struct position *position,
                                     struct manner manner)
{
    struct advice best = advice_for(rules, position);
    bool is_careless = dice_below(100) * position_total(start) <
                       carelessness[manner.level] * position_total(position);
    bool may_stray =
        best.winning ? !advice_wins_at_once(rules, *position, best.move)
                     : is_careless || (manner.varies_defence && dice_below(2));
    if (may_stray) {
        struct move move = random_move(rules, position,
                                       is_careless    ? ANY_MOVE
                                       : best.winning ? WINNING_MOVE
                                                      : LEAST_TAKE);
        if (!position_ends_with(*position, rules, move)) {
            return move;
        }
    }
    return best.move;
}
