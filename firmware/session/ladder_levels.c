#include "ladder_levels.h"

#include "../save/saved.h"

_Static_assert((int)LADDER_KEYS == (int)SAVED_LADDER_LEVELS, "one for each");

enum { BELOW_MAKE = 6, ABOVE_MAKE = 24 }; // resistors' tolerance; wear

// In the order of enum key, and highest first: wear makes one resemble those
// before it.
static const ROM uint8_t makes[][LADDER_KEYS] = {
    {128, 170, 192, 0, 204}, // Cytron
    {51, 101, 155, 0, 206},  // DFRobot 1.1
    {36, 82, 126, 0, 185},   // DFRobot 1.0
    {24, 64, 102, 0, 160},   // the common clone
};

bool ladder_levels_are_stored(void)
{
    return saved.ladder[0] != saved.ladder[1];
}

uint8_t ladder_levels_key_at(uint8_t reading)
{
    uint8_t limit = (uint8_t)(reading + LADDER_NOISE);
    uint8_t found = 0;
    uint8_t least = UINT8_MAX;
    for (uint8_t key = 0; key < LADDER_KEYS; key++) {
        uint8_t level = saved.ladder[key];
        // A level above the limit is further away than any below it.
        uint8_t distance = level > limit ? level : (uint8_t)(limit - level);
        if (distance < least) {
            least = distance;
            found = key;
        }
    }
    return found;
}

static bool store_as(const ROM uint8_t *make, const uint8_t *levels)
{
    for (uint8_t key = 0; key < LADDER_KEYS; key++) {
        uint8_t level = levels[key];
        if ((uint8_t)(level + BELOW_MAKE - make[key]) >
            BELOW_MAKE + ABOVE_MAKE) {
            return false;
        }
        saved_set(&saved.ladder[key], level < make[key] ? level : make[key]);
    }
    for (uint8_t key = 0; key < LADDER_KEYS; key++) {
        if (ladder_levels_key_at(levels[key]) != key) {
            return false;
        }
    }
    return true;
}

void ladder_levels_store(const uint8_t levels[LADDER_KEYS])
{
    for (uint8_t make = 0; make < COUNT_OF(makes); make++) {
        if (store_as(makes[make], levels)) {
            return;
        }
    }
    saved_copy(saved.ladder, levels, LADDER_KEYS);
}
