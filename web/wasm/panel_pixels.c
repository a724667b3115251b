#include "display/pixel_board.h"
#include "display/pixel_lists.h"
#include "display/pixel_picture.h"
#include "web/wasm/panel.h"

const bool device_has_back_key = true;

void panel_draw(const struct view *view, struct panel *panel)
{
    panel->width = CANVAS_WIDTH;
    panel->height = CANVAS_HEIGHT;
    for (uint8_t page = 0; page < PAGE_COUNT; page++) {
        uint8_t columns[CANVAS_WIDTH];
        pixel_picture_draw(view, page, columns);
        for (int y = 0; y < PAGE_HEIGHT; y++) {
            for (int x = 0; x < CANVAS_WIDTH; x++) {
                panel_set(panel, x, page * PAGE_HEIGHT + y,
                          columns[x] >> y & 1);
            }
        }
    }
}

struct spot panel_spot_at(const struct view *view, uint8_t x, uint8_t y)
{
    if (view->layout == LAYOUT_TURN) {
        return (struct spot){.move = pixel_move_at(view, x, y),
                             .key = KEY_NONE};
    }
    if (view->layout == LAYOUT_MENU || view->layout == LAYOUT_CHOICE) {
        int8_t steps = pixel_list_steps_to(view, y);
        return steps == PIXEL_LIST_NO_ENTRY
                   ? (struct spot){.key = KEY_BACK}
                   : (struct spot){.steps = steps, .key = KEY_SELECT};
    }
    return (struct spot){.key = view->layout == LAYOUT_RESULT
                                    ? pixel_result_key_at(view, y)
                                    : KEY_SELECT};
}

uint16_t panel_phase(const struct view *view)
{
    return pixel_picture_phase(view);
}
