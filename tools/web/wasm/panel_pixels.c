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
