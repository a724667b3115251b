// Seeded random numbers for the simulator and the tests (SplitMix64).
#pragma once

#include <stdint.h>

static inline uint32_t chance_next(uint64_t *seed)
{
    uint64_t mixed = *seed += 0x9E3779B97F4A7C15ULL;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9ULL;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBULL;
    return (uint32_t)((mixed ^ mixed >> 31) >> 32);
}

// From `low` to `high`, both included.
static inline int chance_between(uint64_t *seed, int low, int high)
{
    return low + (int)(chance_next(seed) % (uint32_t)(high - low + 1));
}

static inline void chance_fill(uint64_t *seed, uint8_t *bytes, int count)
{
    for (int i = 0; i < count; i++) {
        bytes[i] = (uint8_t)chance_next(seed);
    }
}
