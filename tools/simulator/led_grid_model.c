#include "simulator/led_grid_model.h"

#include <stddef.h>

constexpr int AFTERIMAGE_NS = 20000000;

static void keep_longest(uint64_t *longest, uint64_t time)
{
    if (time > *longest) {
        *longest = time;
    }
}

static void begin_turn(struct led_grid *grid, uint64_t now, int row)
{
    keep_longest(&grid->figures.longest_period,
                 now - grid->last_turn[row].began_at);
    if (grid->last_turn[row].columns != grid->columns_on) {
        grid->picture_changed_at = now;
    }
    grid->last_turn[row].columns = grid->columns_on;
    grid->last_turn[row].began_at = now;
}

static void end_turn(struct led_grid *grid, uint64_t now, int row)
{
    uint64_t turn = now - grid->last_turn[row].began_at;
    keep_longest(&grid->figures.longest_turn, turn);
    if (grid->figures.shortest_turn == 0 ||
        turn < grid->figures.shortest_turn) {
        grid->figures.shortest_turn = turn;
    }
}

const char *led_grid_set_pins(struct led_grid *grid, uint64_t now,
                              uint8_t rows_on, uint8_t columns_on)
{
    bool lights_another = rows_on != 0 && (columns_on & ~grid->columns_on);
    uint8_t were_on = grid->rows_on;
    grid->figures.lit_time += (now - grid->changed_at) *
                              (uint64_t)(__builtin_popcount(were_on) *
                                         __builtin_popcount(grid->columns_on));
    grid->changed_at = now;
    grid->rows_on = rows_on;
    grid->columns_on = columns_on;
    for (int row = 0; row < GRID_ROWS && rows_on != were_on; row++) {
        if ((rows_on & ~were_on) >> row & 1) {
            begin_turn(grid, now, row);
        } else if ((were_on & ~rows_on) >> row & 1) {
            end_turn(grid, now, row);
        }
    }
    if (rows_on & (rows_on - 1)) {
        return "two LED rows are on at once";
    }
    return lights_another ? "an LED column came on while a row was on"
                          : nullptr;
}

bool led_grid_is_lit(const struct led_grid *grid, uint64_t now, int row,
                     int column)
{
    if (grid->rows_on >> row & 1) {
        return grid->columns_on >> column & 1;
    }
    return now - grid->last_turn[row].began_at < AFTERIMAGE_NS &&
           (grid->last_turn[row].columns >> column & 1);
}
