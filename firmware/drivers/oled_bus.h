// The wires to an SSD1306. A board links oled_spi.c or oled_i2c.c.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "../base/warning.h"

void oled_bus_start(void);

// A transfer is all commands or all data. Its end says whether the display took
// it; if not, the display may since have lost its power.
void oled_bus_begin(bool is_data);
void oled_bus_write(const uint8_t *bytes, uint8_t count);
bool oled_bus_end(void);

// Comes before the first transfer, and after a failure. Returns what is wrong.
enum warning oled_bus_recover(void);
