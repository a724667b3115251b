#include "menu_items.h"

#include "device.h"

enum menu_item menu_item_after(enum menu_item item, int8_t step)
{
    enum menu_item first = menu_item_is_setting(item) ? FIRST_SETTING : 0;
    enum menu_item last = first > 0 ? ITEM_COUNT - 1 : ITEM_SETTINGS;
    do {
        item = item != (step > 0 ? last : first) ? item + step
               : step > 0                        ? first
                                                 : last;
    } while ((item == ITEM_SOUND && !device_has_buzzer) ||
             (item == ITEM_LANGUAGE && !device_has_words));
    return item;
}
