// An HD44780 as slow and as fussy as its datasheet allows: the 190 kHz clock,
// the bus timing for 2.7 V, and an internal reset that may not have worked.
// Times are in nanoseconds.
#pragma once

#include <stdint.h>

enum { HD44780_LINE = 40, HD44780_GLYPH_BYTES = 64 };

struct hd44780_pins {
    bool rs;
    bool read;
    bool e;
    uint8_t data; // D4 to D7, in the upper half
};

struct hd44780 {
    uint8_t cells[2][HD44780_LINE];
    uint8_t glyphs[HD44780_GLYPH_BYTES];
    uint8_t address;
    int shift;
    bool addresses_glyphs;
    bool moves_right;
    bool shifts_on_write;
    bool is_on;
    bool shows_cursor;
    bool has_two_lines;
    bool has_eight_bits;
    bool awaits_low_nibble;
    uint8_t high_nibble;
    int wake_ups; // of the three that the start needs

    struct hd44780_pins pins;
    uint64_t control_changed_at, data_changed_at, rose_at, fell_at;
    uint64_t busy_until;

    // For the tests.
    int pulses_to_lose_one; // counts down; the pulse that reaches 0 is lost
    uint64_t upset_until; // by a lost pulse or a reset; no fault of the driver
    int blinks;           // times that the whole picture went away
    uint64_t picture_changed_at;
};

void hd44780_power_on(struct hd44780 *lcd, uint64_t now,
                      struct hd44780_pins pins, uint64_t *seed);

// Returns nullptr, or the rule that this change breaks.
[[nodiscard]] const char *hd44780_set_pins(struct hd44780 *lcd, uint64_t now,
                                           struct hd44780_pins pins);

// D4 to D7, in the upper half, as far as the LCD pulls them low.
uint8_t hd44780_data_out(const struct hd44780 *lcd, uint64_t now);

// The code that shows at this place of a 16x2 glass.
uint8_t hd44780_visible(const struct hd44780 *lcd, int row, int column);
