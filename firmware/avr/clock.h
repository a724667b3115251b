// Time, from timer 0. A tick wakes the CPU to look at the keys; everything
// slower happens on a frame.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "../drivers/frame.h"

enum { CYCLES_PER_TICK = 8000 }; // a tick is 0.5 ms at 16 MHz

void clock_start(void);
void clock_stop(void);

// One tick every 16 ms, until clock_start().
void clock_slow_down(void);

// Wraps every 256 ticks.
uint8_t clock_ticks(void);

// The tick on which the next frame is due.
uint8_t clock_next_frame(void);

// True once for each frame that has passed.
bool clock_take_frame(void);

// Wraps, and stands still while the board sleeps.
uint16_t clock_ms(void);
