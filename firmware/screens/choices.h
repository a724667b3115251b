// The lists of menu.def's CHOICE lines. Each says how many values it has, which
// is the present one, and applies the one that is confirmed.
#pragma once

#include "../view/view.h"

#define ITEM(...)
#define CHOICE(NAME, name, ...)                                                \
    uint8_t name##_count(void);                                                \
    uint8_t name##_present(void);                                              \
    enum screen name##_apply(uint8_t value);
#include "../view/each_item.h"

// The takes that are being ticked.
void choices_begin_takes(void);
uint16_t choices_takes(void);
