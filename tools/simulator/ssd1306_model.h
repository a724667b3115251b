// An SSD1306, or an SH1106, which has 132 columns, shows the middle 128, and
// lacks some commands. Its memory starts as junk.
#pragma once

#include <stdint.h>

enum { OLED_WIDTH = 128, OLED_HEIGHT = 64, OLED_PAGES = 8, SH1106_WIDTH = 132 };

struct ssd1306 {
    bool is_sh1106;
    // The SH1106's datasheet gives these no meaning, but U8g2 sends them to
    // both.
    bool overlooks_ssd1306_commands;
    uint8_t memory[OLED_PAGES][SH1106_WIDTH]; // by segment
    uint64_t junk_seed;
    uint8_t page;
    uint8_t column;
    uint8_t first_column;
    uint8_t addressing;
    uint8_t contrast;
    uint8_t rows;
    uint8_t row_offset;
    uint8_t start_line;
    uint8_t com_pins;
    bool has_pump_on;
    bool is_on;
    bool is_inverse;
    bool is_all_lit;
    bool remaps_segments;
    bool mirrors_rows;
    uint8_t awaits_argument_of; // 0 if none

    // For the tests.
    uint64_t picture_changed_at;
    long data_bytes;
};

void ssd1306_power_on(struct ssd1306 *oled, uint64_t *seed);
void ssd1306_reset(struct ssd1306 *oled); // the memory stays

// Returns nullptr, or the rule that this byte breaks.
[[nodiscard]] const char *ssd1306_take(struct ssd1306 *oled, uint64_t now,
                                       bool is_data, uint8_t byte);

// As the usual module is mounted: upright with both remaps.
bool ssd1306_is_lit(const struct ssd1306 *oled, int x, int y);
