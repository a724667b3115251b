#include "position.h"

#include "../base/rom.h"

uint8_t position_largest_pile(const struct position *position)
{
    uint8_t largest = 0;
    for (uint8_t pile = 0; pile < position->piles; pile++) {
        if (position->matches[pile] > largest) {
            largest = position->matches[pile];
        }
    }
    return largest;
}

uint8_t position_big_piles(const struct position *position)
{
    uint8_t count = 0;
    for (uint8_t pile = 0; pile < position->piles; pile++) {
        count += position->matches[pile] > 1;
    }
    return count;
}

total_t position_total(const struct position *position)
{
    total_t total = 0;
    for (uint8_t pile = 0; pile < position->piles; pile++) {
        total += position->matches[pile];
    }
    return total;
}

bool position_allows(const struct position *position, const struct rules *rules,
                     struct move move)
{
    return move.pile < position->piles &&
           move.count <= position->matches[move.pile] &&
           rules_allow(rules, move.count);
}

NOINLINE bool position_has_move(const struct position *position,
                                const struct rules *rules)
{
    struct move move = {0, 0};
    return position_next_move(position, rules, &move);
}

bool position_ends_with(struct position position, const struct rules *rules,
                        struct move move)
{
    position_play(&position, move);
    return !position_has_move(&position, rules);
}

bool position_next_move(const struct position *position,
                        const struct rules *rules, struct move *move)
{
    for (; move->pile < position->piles; move->pile++, move->count = 0) {
        move->count = rules_take_above(rules, move->count);
        if (move->count > 0 && move->count <= position->matches[move->pile]) {
            return true;
        }
    }
    return false;
}

void position_play(struct position *position, struct move move)
{
    position->matches[move.pile] -= move.count;
}
