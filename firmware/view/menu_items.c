#include "view/menu_items.h"

#include "view/device.h"

enum menu_item menu_item_after(enum menu_item item, int8_t step)
{
    do {
        item = (uint8_t)(item + step);
        if (item >= ITEM_COUNT) {
            item = step > 0 ? 0 : ITEM_COUNT - 1;
        }
    } while ((item == ITEM_SOUND && !device_has_buzzer) ||
             (item == ITEM_LANGUAGE && !device_has_words));
    return item;
}
