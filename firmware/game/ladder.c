#include "game/ladder.h"

#include <string.h>

#include "game/rom.h"

enum { BELOW_MAKE = 6, ABOVE_MAKE = 24 }; // resistors' tolerance; wear

// In the order of enum key, and highest first: wear makes one resemble those
// before it.
static const ROM struct make {
    uint8_t levels[LADDER_KEYS];
} makes[] = {
    {{128, 170, 192, 0, 204}}, // Cytron
    {{51, 101, 155, 0, 206}},  // DFRobot 1.1
    {{36, 82, 126, 0, 185}},   // DFRobot 1.0
    {{24, 64, 102, 0, 160}},   // the common clone
};

uint8_t ladder_key_at(const uint8_t levels[LADDER_KEYS], uint8_t reading)
{
    uint8_t found = 0;
    uint8_t limit = (uint8_t)(reading + LADDER_NOISE);
    for (uint8_t key = 1; key < LADDER_KEYS; key++) {
        bool is_lower = levels[key] < levels[found];
        if (levels[found] > limit ? is_lower
                                  : !is_lower && levels[key] <= limit) {
            found = key;
        }
    }
    return found;
}

static bool lower_to(struct make make, uint8_t *levels)
{
    for (uint8_t key = 0; key < LADDER_KEYS; key++) {
        uint8_t level = levels[key];
        if ((uint8_t)(level + BELOW_MAKE - make.levels[key]) >
            BELOW_MAKE + ABOVE_MAKE) {
            return false;
        }
        if (level < make.levels[key]) {
            make.levels[key] = level;
        }
    }
    for (uint8_t key = 0; key < LADDER_KEYS; key++) {
        if (ladder_key_at(make.levels, levels[key]) != key) {
            return false;
        }
    }
    memcpy(levels, make.levels, LADDER_KEYS);
    return true;
}

void ladder_discount_wear(uint8_t levels[LADDER_KEYS])
{
    for (const ROM struct make *make = makes;
         make < makes + COUNT_OF(makes) && !lower_to(*make, levels); make++) {
    }
}
