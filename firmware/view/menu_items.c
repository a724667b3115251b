#include "menu_items.h"

#include "text.h"

static bool is_there(enum menu_item item)
{
#define ITEM(NAME, is_there, ...) (item != ITEM_##NAME || (is_there)) &&
    return
#include "each_item.h"
        true;
}

enum menu_item menu_item_after(enum menu_item item, int8_t step)
{
    enum menu_item first = menu_item_is_setting(item) ? FIRST_SETTING : 0;
    enum menu_item last = first > 0 ? ITEM_COUNT - 1 : ITEM_SETTINGS;
    do {
        item = item != (step > 0 ? last : first) ? item + step
               : step > 0                        ? first
                                                 : last;
    } while (!is_there(item));
    return item;
}

uint8_t menu_item_place(enum menu_item item)
{
    uint8_t place = 0;
    for (; item != 0 && item != FIRST_SETTING;
         item = menu_item_after(item, -1)) {
        place++;
    }
    return place;
}

uint16_t limit_choice_takes(uint8_t value, const struct rules *rules)
{
    uint16_t takes = value == LIMIT_CHOICES - 1 ? TAKES_UP_TO_15
                                                : (uint16_t)((4U << value) - 2);
    return value == 0              ? ANY_TAKE
           : value < LIMIT_CHOICES ? takes
                                   : rules_take_set(rules);
}
