#include "web/wasm/panel.h"

#include <string.h>

#include "app/app.h"
#include "web/wasm/export.h"

static struct panel shown;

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
