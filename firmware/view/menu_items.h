// The items of menu.def.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "../base/compiler.h"
#include "../game/rules.h"

enum PACKED menu_item {
#define ITEM(NAME, ...) ITEM_##NAME,
#include "each_item.h"
    ITEM_COUNT,
    FIRST_SETTING = ITEM_SETTINGS + 1,
};

static inline bool menu_item_is_setting(enum menu_item item)
{
    return item >= FIRST_SETTING;
}

// The next item that this board has, round its own list; `step` is 1 or -1.
enum menu_item menu_item_after(enum menu_item item, int8_t step);

// From 0, among those of its list that this board has.
uint8_t menu_item_place(enum menu_item item);

// ITEM_LIMIT's values: no limit, those from 2 to 15, and then the game's own
// takes.
enum { LIMIT_CHOICES = MAX_TAKE };
uint16_t limit_choice_takes(uint8_t value, const struct rules *rules);
