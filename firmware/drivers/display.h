// The display. A board links hd44780.c, ssd1306.c, max7219.c or led_scan.c.
#pragma once

#include "../base/compiler.h"
#include "../base/warning.h"
#include "../view/view.h"

enum PACKED display_work {
    DISPLAY_IS_DONE,
    DISPLAY_STEP_AGAIN,     // at once
    DISPLAY_STEP_NEXT_TICK, // the display is busy: sleep meanwhile
};

// None of these waits for the display.
void display_start(void);
void display_show(const struct view *view);

// Sends a little more.
enum display_work display_step(void);

// Call every frame, for the repairs. Returns a warning when it is new.
enum warning display_frame(void);

// From the tick interrupt.
void display_scan(void);
