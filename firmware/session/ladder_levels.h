// The levels of a key ladder: the top eight bits of the ADC while each key is
// down. Shields differ too much for one table of limits, so each is learned.
//
// A worn contact only ever adds resistance, and so only raises a reading.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    LADDER_KEYS = 5,
    LADDER_NOISE = 4,
    // The known shields keep their keys 13 apart or more, and at or below 206.
    LADDER_OPEN_FROM = 232,
    LADDER_SAME_KEY_WITHIN = 6,
};

bool ladder_levels_are_stored(void);

// If the levels are those of a known make of shield, raised a little by wear,
// that make's are stored, so that a better contact reads as the same key.
void ladder_levels_store(const uint8_t levels[LADDER_KEYS]);

// The key with the highest level that is not above `reading`, or else the key
// with the lowest level.
uint8_t ladder_levels_key_at(uint8_t reading);
