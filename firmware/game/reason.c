#include "reason.h"

static bool has_twins_only(const struct position *position)
{
    for (uint8_t pile = 0; pile < position->piles; pile++) {
        uint8_t size = position->matches[pile];
        bool is_odd = false;
        for (uint8_t other = 0; other < position->piles; other++) {
            is_odd ^= position->matches[other] == size;
        }
        if (is_odd && size > 0) {
            return false;
        }
    }
    return true;
}

void reason_find(struct reason *reason, const struct rules *rules,
                 const struct position *position, struct move move)
{
    struct position *leftovers = &reason->leftovers;
    *reason = (struct reason){.kind = REASON_TABLE, .leftovers = *position};
    position_play(leftovers, move);

    // Only takes of 1 up to some limit have patterns: then this is all ones.
    uint16_t takes = rules_take_set(rules) | 1;
    if (takes & (uint16_t)(takes + 1)) {
        return;
    }
    uint8_t step = (uint8_t)(rules_largest_take(rules) + 1);
    uint8_t unpaired_groups = 0;
    for (uint8_t pile = 0; pile < leftovers->piles; pile++) {
        for (; leftovers->matches[pile] >= step;
             leftovers->matches[pile] -= step) {
            reason->step = step;
        }
        unpaired_groups ^= leftovers->matches[pile];
    }
    reason->lonely = unpaired_groups;
    if (position_largest_pile(leftovers) <= 1) {
        if (unpaired_groups == rules_stuck_player_wins(rules)) {
            reason->kind = REASON_SINGLES;
        }
    } else if (unpaired_groups == 0) {
        reason->kind = has_twins_only(leftovers) ? REASON_TWINS : REASON_GROUPS;
    }
}
