#include "arrows.h"

#include "../base/rom.h"
#include "../view/device.h"

static bool is_sideways(enum key key)
{
    return key == KEY_LEFT || key == KEY_RIGHT;
}

struct arrow arrow_meaning_upright(enum key key)
{
    return (struct arrow){is_sideways(key), key == KEY_RIGHT || key == KEY_UP};
}

struct arrow arrow_meaning(enum key key, bool shortens_row)
{
    if (!device_has_piles_in_rows) {
        return arrow_meaning_upright(key);
    }
    enum key more = shortens_row ? KEY_LEFT : KEY_RIGHT;
    return (struct arrow){!is_sideways(key), key == KEY_DOWN || key == more};
}

uint8_t arrow_step(uint8_t index, uint8_t count, enum key key)
{
    if (key == KEY_UP) {
        return (uint8_t)((index == 0 ? count : index) - 1);
    }
    return ++index == count ? 0 : index;
}
