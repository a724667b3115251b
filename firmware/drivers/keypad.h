// The five keys, electrically. A board links one keypad_*.c.
#pragma once

#include <stdbool.h>
#include <stdint.h>

void keypad_start(void);

// From buttons or a stick, a bit for each key that is down, free of spikes but
// not of bounce. From a ladder, its level: the top eight bits of the ADC.
uint8_t keypad_read(void);

// Whether keypad_read() may have news. Cheap enough for every tick.
bool keypad_has_changed(void);
