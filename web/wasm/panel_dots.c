// What the matrix and the plain LEDs have in common.
#include "display/dots.h"
#include "web/wasm/panel.h"

const bool device_has_back_key = false;

struct spot panel_spot_at(const struct view *view, uint8_t x, uint8_t y)
{
    return view->layout == LAYOUT_TURN
               ? (struct spot){.move = dots_move_at(view, x, y),
                               .key = KEY_NONE}
               : (struct spot){.key = KEY_SELECT};
}

uint16_t panel_phase(const struct view *view)
{
    return view->age;
}
