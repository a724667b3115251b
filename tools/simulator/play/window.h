// The ncurses side of fiammiferi-play. It has a file to itself because curses
// has its own KEY_UP.
#pragma once

#include "simulator/rig.h"

enum { LOG_LINES = 5, LOG_WIDTH = 60 };

// What is shown beside the board's display.
struct side_show {
    char log[LOG_LINES][LOG_WIDTH + 1]; // the last is still being received
    double sound_hz;
    uint64_t sound_until;
};

// Up to WISH_MENU, these are enum key.
enum wish {
    WISH_UP,
    WISH_DOWN,
    WISH_LEFT,
    WISH_RIGHT,
    WISH_SELECT,
    WISH_BACK,
    WISH_MENU,
    WISH_POWER_CYCLE,
    WISH_QUIT,
    WISH_NONE
};

// It closes when the program ends.
void window_open(int wait_for_key_ms);
void window_draw(const struct rig *rig, const struct side_show *side);
enum wish window_read(void);
