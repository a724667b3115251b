#include "ladder_filter.h"

#include "../session/ladder_levels.h"
#include "../view/key.h"

enum { SELECT_BIT = 1 << KEY_SELECT, NOT_YET_KNOWN = 0xFF };

_Static_assert((int)LADDER_KEYS == (int)KEY_COUNT, "one level for each key");

static struct {
    uint8_t down;
    uint8_t candidate;
    uint8_t lowest; // level, of the candidate
    uint8_t since_ms;
    bool is_fresh; // `lowest` is of a single reading
} filter;

static uint8_t key_bit(uint8_t level, bool is_learning)
{
    if (level >= LADDER_OPEN_FROM) {
        return 0;
    }
    return is_learning ? SELECT_BIT
                       : (uint8_t)(1 << ladder_levels_key_at(level));
}

void ladder_filter_reset(void)
{
    filter.candidate = NOT_YET_KNOWN;
}

uint8_t ladder_filter_update(uint8_t level, bool is_learning, uint16_t now_ms)
{
    uint8_t key = key_bit(level, is_learning);
    if (filter.candidate == NOT_YET_KNOWN) {
        filter.down = key;
    }
    bool is_falling = level + LADDER_NOISE < filter.lowest;
    bool begins_rest = key != filter.candidate || is_falling;
    uint8_t wait_ms = key == SELECT_BIT ? LADDER_SELECT_MS : LADDER_ARROW_MS;
    // The first readings may catch the end of a clean fall, or a bounce. Were
    // they kept, mere noise could seem to fall from them, and begin the rest
    // again.
    bool is_early =
        filter.is_fresh || (uint8_t)(now_ms - filter.since_ms) < wait_ms / 4;
    if (begins_rest || (is_early && level < filter.lowest)) {
        filter.lowest = level;
    }
    filter.is_fresh = begins_rest;
    if (begins_rest) {
        filter.candidate = key;
        filter.since_ms = (uint8_t)now_ms;
    }
    // One reading of an arrow proves that it was not SELECT, whose release
    // would play a move.
    if ((uint8_t)(now_ms - filter.since_ms) >= wait_ms ||
        (filter.down == SELECT_BIT && key != 0)) {
        filter.down = key;
    }
    return filter.down;
}

bool ladder_filter_is_settling(void)
{
    return filter.candidate != filter.down;
}
