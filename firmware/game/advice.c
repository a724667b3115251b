#include "advice.h"

#include <string.h>

#include "catalog.h"
#include "classifier.h"

enum { MOST_ROWS = 2002, ROWS_BETWEEN_CALLS = 8 }; // five piles of nine

static uint8_t bits[(MOST_ROWS + 7) / 8];
static struct classifier built;
static void (*while_building)(void);

void advice_call_while_building(void (*listener)(void))
{
    while_building = listener;
}

static bool is_in_flash(const struct rules *rules,
                        const struct position *position)
{
    if (position->piles == 1) {
        return !rules_limit_takes(rules) &&
               position->matches[0] <= catalog_matches;
    }
    uint16_t needed = (uint16_t)((2U << catalog_matches) - 2);
    return (rules_take_set(rules) & needed) == needed;
}

// For all that the display can show: one long pile, or several short ones.
static void build(const struct rules *rules, uint8_t places)
{
    built.weights = &table_weights;
    built.bits = memset(bits, 0, sizeof bits);
    built.rules = *rules;
    built.bound = (struct position){places, {MAX_LONE_PILE}};
    if (places > 1) {
        built.bound.matches[0] = 0;
        memset(&built.bound.matches[MAX_PILES - catalog_piles], catalog_matches,
               catalog_piles);
    }
    classifier_begin(&built);
    while (classifier_step(&built)) {
        if (built.rank % ROWS_BETWEEN_CALLS == 0 && while_building != NULL) {
            while_building();
        }
    }
}

bool advice_is_winning(const struct rules *rules,
                       const struct position *position)
{
    if (is_in_flash(rules, position)) {
        return table_look_up(position, rules->ending).winning;
    }
    struct position sorted = *position;
    if (sorted.piles > 1) {
        sorted.piles = MAX_PILES; // the missing ones are empty
        sorted_make(&sorted);
    }
    if (sorted.piles != built.bound.piles ||
        !rules_are_equal(rules, &built.rules)) {
        build(rules, sorted.piles);
    }
    return classifier_says_winning(&built, &sorted);
}

NOINLINE bool advice_approves(const struct rules *rules,
                              struct position position, struct move move)
{
    position_play(&position, move);
    return !advice_is_winning(rules, &position);
}

bool advice_wins_at_once(const struct rules *rules, struct position position,
                         struct move winning)
{
    position_play(&position, winning);
    struct move reply = {0, 0};
    while (position_next_move(&position, rules, &reply)) {
        if (!position_ends_with(position, rules, reply)) {
            return false;
        }
    }
    return true;
}

// From V: a move that ends the game; or else one that leaves whole groups of
// the limit plus one alone, as the reasons do. From P: the least from the
// largest pile.
static uint8_t merit_of(const struct rules *rules,
                        const struct position *position, struct move move,
                        bool is_winning)
{
    uint8_t size = position->matches[move.pile];
    if (!is_winning) {
        return size;
    }
    if (!advice_approves(rules, *position, move)) {
        return 0;
    }
    if (advice_wins_at_once(rules, *position, move)) {
        return 3 + position_ends_with(*position, rules, move);
    }
    return 1 + (move.count <= size % (uint8_t)(rules_largest_take(rules) + 1));
}

struct advice advice_for(const struct rules *rules,
                         const struct position *position)
{
    if (is_in_flash(rules, position)) {
        return table_look_up(position, rules->ending);
    }
    struct advice advice = {{0, 0}, advice_is_winning(rules, position)};
    uint8_t best = 0;
    for (struct move move = {0, 0};
         position_next_move(position, rules, &move);) {
        uint8_t merit = merit_of(rules, position, move, advice.winning);
        if (merit > best) {
            best = merit;
            advice.move = move;
        }
    }
    return advice;
}
