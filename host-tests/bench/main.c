// bench BOARD: measures that board's image, and fails if it passes a limit.
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/rom.h"
#include "bench/bench.h"

constexpr double NO_LIMIT = 0;
constexpr int LOOK_UP_CYCLES = 235;
constexpr int TABLE_MS = 250;
// A lesson's page may build a small table, or load an LCD's glyphs.
constexpr int LESSON_PAGE_MORE_MS = 15;
constexpr int SPARE_FLASH = 256;

// Where a limit of CPU time has a quarter in it, the aim is that much less;
// docs/figures.md reports the miss. The first row whose parts the board has.
// Times are in ms at 16 MHz.
static const struct limits {
    const char *display;
    const char *keys;
    double in_play;
    double elsewhere;
    double start;
    double awake_percent;
} limits_by_parts[] = {
    {"lcd-parallel", "key-ladder", 7.5, 10, 60, 2.25},
    {"lcd-parallel", "", 5.5, 5.5, 60, 2.25},
    {"lcd-i2c", "", 16, 20, NO_LIMIT, 2.25},
    {"matrix", "", 2, 2, NO_LIMIT, 2.25},
    {"leds", "", 5.5, 5.5, NO_LIMIT, 3},
    {"oled-spi", "", 10, 10, 60, 3},
    {"oled-i2c", "", 22, 40, NO_LIMIT, 3.25},
};

static bool has_missed;

void bench_finish(struct rig *rig)
{
    if (rig->fault[0] != '\0') {
        errx(EXIT_FAILURE, "%s failed %s", rig->board->name, rig->fault);
    }
    rig_destroy(rig);
}

static struct limits limits_of(const struct board *board)
{
    for (size_t i = 0; i < COUNT_OF(limits_by_parts); i++) {
        struct limits limits = limits_by_parts[i];
        if (strstr(board->parts, limits.display) != nullptr &&
            strstr(board->parts, limits.keys) != nullptr) {
            if (board_display(board) == DISPLAY_OLED) {
                limits.in_play *= 16e6 / board->hz;
                limits.elsewhere *= 16e6 / board->hz;
            }
            return limits;
        }
    }
    errx(EXIT_FAILURE, "no limits are known for the parts %s", board->parts);
}

static void print_row(const char *figure, double value, int decimals,
                      double limit)
{
    printf("  %-44s %8.*f", figure, decimals, value);
    if (limit != NO_LIMIT) {
        printf(" %8g  %s", limit, value <= limit ? "ok" : "MISSED");
        has_missed |= value > limit;
    }
    putchar('\n');
}

int main(int argc, char **argv)
{
    const struct board *board = argc == 2 ? board_find(argv[1]) : nullptr;
    if (board == nullptr) {
        errx(EXIT_FAILURE, "usage: bench BOARD");
    }
    struct limits limits = limits_of(board);
    struct key_latency keys = bench_key_latency(board);

    printf("\n%-46s %8s %8s\n", board->name, "worst", "limit");
    print_row("position to move, cycles", bench_look_up_cycles(board), 0,
              LOOK_UP_CYCLES);
    print_row("arrow to finished picture in play, ms", keys.in_play_ms, 2,
              limits.in_play);
    print_row("the same on the other screens, ms", keys.elsewhere_ms, 2,
              limits.elsewhere);
    print_row("the same on a lesson's pages, ms", keys.lesson_page_ms, 2,
              limits.elsewhere + LESSON_PAGE_MORE_MS * 16e6 / board->hz);
    print_row("(presses timed)", keys.presses, 0, NO_LIMIT);
    print_row("building a table, ms at 16 MHz", bench_table_ms(board), 1,
              TABLE_MS);
    print_row("start to resumed game, ms", bench_start_ms(board), 1,
              limits.start);
    print_row("CPU awake while the player thinks, %",
              bench_awake_percent(board), 2, limits.awake_percent);
    print_row("RAM with the deepest stack, bytes", keys.ram_used, 0,
              DRIVE_RAM_LIMIT);
    print_row("flash, bytes", drive_flash_size(board), 0,
              board->free_flash - SPARE_FLASH);
    if (board_has(board, ROLE_CONSOLE_RX)) {
        bench_print_console(board);
    }
    if (board->battery_mv > 0 && board_display(board) == DISPLAY_LEDS) {
        bench_print_battery(board);
    }
    return has_missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
