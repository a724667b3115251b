// 4 rows of 7 multiplexed LEDs, as the eye sees them. Times are in nanoseconds.
#pragma once

#include <stdint.h>

enum { GRID_ROWS = 4, GRID_COLUMNS = 7 };

struct led_grid {
    uint8_t rows_on;    // a bit for each cathode row that is low
    uint8_t columns_on; // a bit for each anode column that is high
    uint64_t changed_at;
    struct {
        uint8_t columns;
        uint64_t began_at;
    } last_turn[GRID_ROWS];
    uint64_t picture_changed_at;

    // Tests clear these to begin a measurement.
    struct led_grid_figures {
        uint64_t lit_time; // summed over the LEDs
        uint64_t longest_period;
        uint64_t longest_turn;
        uint64_t shortest_turn;
    } figures;
};

// Returns nullptr, or how this change makes a ghost.
[[nodiscard]] const char *led_grid_set_pins(struct led_grid *grid, uint64_t now,
                                            uint8_t rows_on,
                                            uint8_t columns_on);

bool led_grid_is_lit(const struct led_grid *grid, uint64_t now, int row,
                     int column);
