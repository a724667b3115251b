// Turns a key ladder's level into the key that it settles on. On its way there
// a worn contact passes, and may linger at, the levels of the keys above.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    LADDER_ARROW_MS = 4,   // of a clock in whole ms: 3.5 at the least
    LADDER_SELECT_MS = 25, // longer, as every other key passes its level
};

// Starts over, and takes the next level as settled.
void ladder_filter_reset(void);

// Returns a bit for the key that is down. While learning, every key reads as
// SELECT. Call on every tick while ladder_filter_is_settling().
uint8_t ladder_filter_update(uint8_t level, bool is_learning, uint16_t now_ms);

bool ladder_filter_is_settling(void);
