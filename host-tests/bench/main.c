// bench BOARD: measures that board's image, and fails if it misses a target.
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

// The misses that docs/figures.md owns up to. Only getting worse fails the
// bench.
static const struct {
    const char *board;
    const char *figure;
    double at_most;
} known_misses[] = {
    {"uno-keypad", "flash", 30400},
    {"mega-keypad", "flash", 30700},
    {"uno-keypad", "other screens", 8.5},
    {"mega-keypad", "other screens", 9.5},
    {"nano-lcd", "flash", 30600},
    {"nano-lcd", "awake", 2.25},
    {"uno-starter", "flash", 30000},
    {"uno-starter", "in play", 4.7},
    {"uno-starter", "other screens", 5.2},
    {"arduboy", "in play", 7.3},
    {"arduboy", "other screens", 8.5},
    {"nano-oled", "in play", 21},
    {"nano-oled", "other screens", 37},
};

static const struct board *board;

static bool is_known_miss(const char *figure, double value)
{
    for (size_t i = 0; i < sizeof known_misses / sizeof *known_misses; i++) {
        if (strcmp(known_misses[i].board, board->name) == 0 &&
            strstr(figure, known_misses[i].figure) != NULL &&
            value <= known_misses[i].at_most) {
            return true;
        }
    }
    return false;
}

static void print_row(const char *figure, double value, int decimals,
                      double target)
{
    printf("  %-44s %8.*f", figure, decimals, value);
    if (target != NO_TARGET) {
        bool is_known = is_known_miss(figure, value);
        printf(" %8g  %s", target,
               value <= target ? "ok"
               : is_known      ? "MISSED, as documented"
                               : "MISSED");
        has_missed |= value > target && !is_known;
    }
    putchar('\n');
}

int main(int argc, char **argv)
{
    board = argc == 2 ? board_find(argv[1]) : NULL;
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
    print_row("flash, bytes", drive_flash_size(board), 0,
              is_arduboy ? 28672
              : is_oled  ? 30720
                         : 29500);
    if (board_has(board, ROLE_CONSOLE_RX)) {
        bench_print_console(board);
    }
    if (board->battery_mv > 0) {
        bench_print_battery(board);
    }
    return has_missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
