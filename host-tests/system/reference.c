// Built into a library for each board, with that board's texts and games.
#include "web/wasm/panel.h"

[[gnu::visibility("default")]] const uint8_t *
reference_draw(const struct view *view);

// The dots that the view should give, row by row, with no driver and no part.
const uint8_t *reference_draw(const struct view *view)
{
    static struct panel panel;
    panel_draw(view, &panel);
    return panel.dots;
}
