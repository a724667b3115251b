// Who makes a move.
#pragma once

#include <stdint.h>

#include "../base/compiler.h"

enum PACKED actor {
    ACTOR_YOU,
    ACTOR_MACHINE,
    ACTOR_PLAYER_1,
    ACTOR_PLAYER_2,
    ACTOR_COUNT
};

// 1 or 2, for the last two actors.
static inline uint8_t player_number(enum actor actor)
{
    return (uint8_t)(actor - ACTOR_PLAYER_1 + 1);
}
