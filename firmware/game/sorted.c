#include "sorted.h"

// Gives a pile a new size, and moves it down to its place in the order.
static void sink(uint8_t *matches, uint8_t pile, uint8_t size)
{
    for (; pile > 0 && matches[pile - 1] > size; pile--) {
        matches[pile] = matches[pile - 1];
    }
    matches[pile] = size;
}

void sorted_make(struct position *position)
{
    for (uint8_t pile = 1; pile < position->piles; pile++) {
        sink(position->matches, pile, position->matches[pile]);
    }
}

bool sorted_next(struct position *row, const struct position *start)
{
    for (uint8_t pile = row->piles; pile-- > 0;) {
        if (row->matches[pile] < start->matches[pile]) {
            uint8_t size = (uint8_t)(row->matches[pile] + 1);
            for (; pile < row->piles; pile++) {
                row->matches[pile] = size;
            }
            return true;
        }
    }
    return false;
}

void reach_init(struct reach *reach, const struct rules *rules)
{
    reach->largest_take = rules_largest_take(rules);
}

// Table order is: leave fewer matches first, and take from larger piles first.
bool reach_next(struct reach *reach, const struct position *row,
                const struct rules *rules)
{
    const uint8_t *matches = row->matches;
    uint8_t pile = reach->move.pile;
    uint8_t left = reach->left;
    for (;;) {
        while (pile > 0 && matches[pile - 1] > left) {
            pile--;
            bool is_twin =
                pile + 1 < row->piles && matches[pile + 1] == matches[pile];
            uint8_t count = (uint8_t)(matches[pile] - left);
            if (!is_twin && rules_allow(rules, count)) {
                reach->left = left;
                reach->move = (struct move){pile, count};
                reach->position = *row;
                sink(reach->position.matches, pile, left);
                return true;
            }
        }
        if (pile == row->piles) {
            return false;
        }
        // `pile` is the smallest above `left`: skip what no take can leave.
        left++;
        if (matches[pile] - left > reach->largest_take) {
            left = (uint8_t)(matches[pile] - reach->largest_take);
        }
        pile = row->piles;
    }
}
