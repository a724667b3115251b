// What a person sees on a virtual board: a field of dots, on or off.
#pragma once

#include "simulator/rig.h"

enum {
    CELL_WIDTH = 5,
    CELL_HEIGHT = 8,
    PANEL_COLUMNS = 16,
    LCD_WIDTH = PANEL_COLUMNS * (CELL_WIDTH + 1) - 1,
    LCD_HEIGHT = 2 * CELL_HEIGHT + 1,
};

// There is none between the cells of an LCD.
enum dot : uint8_t { DOT_NONE, DOT_OFF, DOT_ON };

struct panel {
    enum display display;
    int width;
    int height;
    bool has_backlight_on;
    bool light_is_fixed;
    enum dot dots[OLED_HEIGHT][OLED_WIDTH];
    char text[2][PANEL_COLUMNS + 1]; // an LCD's; '~' is any custom glyph
};

void panel_capture(const struct rig *rig, struct panel *panel);

// When a dot last changed.
uint64_t panel_changed_at(const struct rig *rig);

bool panel_is_dark(const struct panel *panel);
