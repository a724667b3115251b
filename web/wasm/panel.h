// The display as a field of dots. A module links one panel_*.c.
#pragma once

#include "view/view.h"

enum dot { DOT_NONE, DOT_OFF, DOT_ON }; // none: between the cells of an LCD

struct panel {
    uint8_t width;
    uint8_t height;
    uint8_t dots[128 * 64]; // row by row
};

// What lies at a dot, for a finger.
struct spot {
    struct move move; // on a turn; its count is 0 if there is none
    int steps;        // down a list, before the key
    enum key key;     // KEY_NONE if there is nothing
};

struct spot panel_spot_at(const struct view *view, uint8_t x, uint8_t y);

// Pictures whose views differ only in their age are the same if this is.
uint16_t panel_phase(const struct view *view);

// Every dot starts as DOT_NONE.
void panel_draw(const struct view *view, struct panel *panel);

static inline void panel_set(struct panel *panel, int x, int y, bool is_lit)
{
    panel->dots[y * panel->width + x] = is_lit ? DOT_ON : DOT_OFF;
}

// From rows with bit 7 on the left.
static inline void panel_set_rows(struct panel *panel, const uint8_t *rows,
                                  uint8_t width, uint8_t height)
{
    panel->width = width;
    panel->height = height;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            panel_set(panel, x, y, rows[y] << x & 0x80);
        }
    }
}
