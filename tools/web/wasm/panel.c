#include "web/wasm/panel.h"

#include <string.h>

#include "app/app.h"
#include "web/wasm/export.h"

static struct panel shown;

void panel_set_rows(struct panel *panel, const uint8_t *rows, uint8_t width,
                    uint8_t height)
{
    panel->width = width;
    panel->height = height;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            panel_set(panel, x, y, rows[y] << x & 0x80);
        }
    }
}

EXPORT const struct panel *device_panel(void)
{
    return &shown;
}

// True if the panel has changed.
EXPORT bool device_draw(void)
{
    static struct panel next;
    struct view view;
    app_describe(&view);
    panel_draw(&view, &next);
    bool is_new = memcmp(&next, &shown, sizeof shown) != 0;
    shown = next;
    return is_new;
}
