// A MAX7219 and the 8x8 LEDs on its module.
#pragma once

#include <stdint.h>

enum max7219_address {
    MAX7219_NO_OP = 0x00,
    MAX7219_DIGIT_0 = 0x01,
    MAX7219_DECODE = 0x09,
    MAX7219_INTENSITY = 0x0A,
    MAX7219_SCAN_LIMIT = 0x0B,
    MAX7219_RUNNING = 0x0C,
    MAX7219_TEST = 0x0F,
    MAX7219_ADDRESSES
};

struct max7219 {
    uint8_t registers[MAX7219_ADDRESSES];
    uint16_t shifter;
    int bits_since_load;
    bool clock;
    bool load;
    uint64_t picture_changed_at;
};

void max7219_power_on(struct max7219 *chip, uint64_t *seed);

// Returns nullptr, or the rule that this change breaks.
[[nodiscard]] const char *max7219_set_pins(struct max7219 *chip, uint64_t now,
                                           bool data, bool clock, bool load);

// `wiring` is an enum matrix_wiring. Rows and columns count from the top left.
bool max7219_is_lit(const struct max7219 *chip, int wiring, int row,
                    int column);

// From the datasheet's 330 mA for every LED at full intensity.
double max7219_milliamps(const struct max7219 *chip);
