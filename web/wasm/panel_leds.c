#include "display/leds_picture.h"
#include "web/wasm/panel.h"

void panel_draw(const struct view *view, struct panel *panel)
{
    uint8_t rows[LED_ROWS];
    leds_picture_draw(view, rows);
    panel_set_rows(panel, rows, LED_COLUMNS, LED_ROWS);
}
