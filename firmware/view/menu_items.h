// The menu's items, in their order.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "../base/compiler.h"

enum PACKED menu_item {
    ITEM_HINT,
    ITEM_UNDO,
    ITEM_NEW_GAME,
    ITEM_LESSONS,
    ITEM_GAME,
    ITEM_SCORE,
    ITEM_SETTINGS,
    // Under Settings.
    ITEM_LEVEL,
    ITEM_RULES,
    ITEM_PILES,
    ITEM_FIRST,
    ITEM_PLAYERS,
    ITEM_TUTOR,
    ITEM_ERASE,
    ITEM_SOUND,
    ITEM_LANGUAGE,
    ITEM_COUNT,
    FIRST_SETTING = ITEM_LEVEL,
};

static inline bool menu_item_is_setting(enum menu_item item)
{
    return item >= FIRST_SETTING;
}

// The values of ITEM_RULES: each ending, each with the limit of three, and, in
// a game that has other takes, those.
enum { RULES_WITH_LIMIT = 2, OWN_RULES = 4 };

// The next item that this board has, round its own list; `step` is 1 or -1.
enum menu_item menu_item_after(enum menu_item item, int8_t step);
