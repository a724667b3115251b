// bench BOARD: measures that board's image, and fails if it misses a target.
#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"

enum { NO_TARGET = 0 };

static bool has_missed;

void bench_finish(struct rig *rig)
{
    if (rig->fault[0] != '\0') {
        errx(EXIT_FAILURE, "%s failed %s", rig->board->name, rig->fault);
    }
    rig_destroy(rig);
}

// A miss fails the bench, unless docs/figures.md owns up to it: then only
// getting worse than `known_miss` does.
static void print_missed_row(const char *figure, double value, int decimals,
                             double target, double known_miss)
{
    printf("  %-44s %8.*f", figure, decimals, value);
    if (target != NO_TARGET) {
        printf(" %8g  %s", target,
               value <= target       ? "ok"
               : value <= known_miss ? "MISSED, as documented"
                                     : "MISSED");
        has_missed |= value > target && value > known_miss;
    }
    putchar('\n');
}

static void print_row(const char *figure, double value, int decimals,
                      double target)
{
    print_missed_row(figure, value, decimals, target, target);
}

int main(int argc, char **argv)
{
    const struct board *board = argc == 2 ? board_find(argv[1]) : NULL;
    if (board == NULL) {
        errx(EXIT_FAILURE, "usage: bench BOARD");
    }
    bool is_i2c = board_has(board, ROLE_I2C_SDA);
    bool is_scanned = board_display(board) == DISPLAY_LEDS;
    bool is_oled = board_display(board) == DISPLAY_OLED;
    bool is_arduboy = board_has(board, ROLE_BUTTON_BACK);
    double key_target = is_i2c                              ? 16
                        : board_has(board, ROLE_KEY_LADDER) ? 8
                        : is_scanned || is_oled             ? 6
                                                            : 3.5;
    struct key_latency keys = bench_key_latency(board);

    printf("\n%-46s %8s %8s\n", board->name, "worst", "target");
    print_row("position to move, cycles", bench_look_up_cycles(board), 0, 260);
    print_row("arrow to finished picture in play, ms", keys.in_play_ms, 2,
              key_target);
    print_row("the same on the other screens, ms", keys.elsewhere_ms, 2,
              is_i2c ? 30 : key_target);
    print_row("(presses timed)", keys.presses, 0, NO_TARGET);
    print_row("start to resumed game, ms", bench_start_ms(board), 1,
              board_has(board, ROLE_LCD_E) || is_arduboy ? 60 : NO_TARGET);
    print_row("CPU awake while the player thinks, %",
              bench_awake_percent(board), 2,
              board->battery_mv > 0 || is_oled ? 3 : 2);
    print_row("RAM with the deepest stack, bytes", keys.ram_used, 0,
              drive_ram_budget(board));
    print_missed_row("flash, bytes", drive_flash_size(board), 0,
                     is_arduboy ? 28672
                     : is_oled  ? 30720
                                : 29500,
                     board_display(board) == DISPLAY_LCD ? 31200 : 0);
    if (board_has(board, ROLE_CONSOLE_RX)) {
        bench_print_console(board);
    }
    if (board->battery_mv > 0) {
        bench_print_battery(board);
    }
    return has_missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
