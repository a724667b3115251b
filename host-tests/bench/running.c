// Start-up, CPU time, the console's speed and the battery's life.
#include <stdio.h>
#include <string.h>

#include "base/rom.h"
#include "bench/bench.h"
#include "simulator/panel.h"

// Through games that fill the journal's bank, and the longest history.
double bench_start_ms(const struct board *board)
{
    static const char *const games[] = {"race110", "marienbad", "twentyone"};
    struct rig *rig = drive_start(board, 2);
    double worst = 0;
    drive_ask(rig, "players 2");
    drive_ask(rig, "tutor on");
    for (size_t game = 0; game < COUNT_OF(games); game++) {
        drive_ask(rig, "game %s", games[game]);
        for (int pile = 1; pile <= board->piles;) {
            pile += drive_ask(rig, "take %d 1", pile)[0] == 'e';
            rig_eeprom_await_save(rig);
            uint64_t began = rig_now(rig);
            drive_power_cycle(rig);
            keep_worst(&worst, (double)(panel_changed_at(rig) - began) / 1e6);
        }
    }
    bench_finish(rig);
    return worst;
}

// How much later the first pass of the event loop comes, when a start must
// build one.
double bench_table_ms(const struct board *board)
{
    static const char *const sets[] = {"any",   "2",   "3",        "4",
                                       "1,3,4", "2-5", "1,3,5,7",  "2,4,6",
                                       "7",     "6-7", "1,3,5,7,9"};
    struct rig *rig = drive_start(board, 7);
    double worst = 0, with_no_table = 0;
    drive_ask(rig, "first you");
    drive_ask(rig, "new 7 7 7 7");
    for (size_t i = 0; i < 2 * COUNT_OF(sets); i++) {
        drive_ask(rig, "rules %s %s", i % 2 ? "misere" : "normal", sets[i / 2]);
        rig_eeprom_await_save(rig);
        rig_power_on(rig);
        uint64_t began = rig_now(rig);
        for (int passes = rig->cpu.passes; rig->cpu.passes == passes;) {
            rig_run(rig, US(100));
        }
        double ms = (double)(rig_now(rig) - began) / 1e6 * board->hz / 16e6;
        with_no_table = i == 0 ? ms : with_no_table;
        keep_worst(&worst, ms - with_no_table);
        rig_run(rig, MS(500));
    }
    bench_finish(rig);
    return worst;
}

static double awake_percent(struct rig *rig, uint64_t time)
{
    uint64_t began = rig->avr->cycle;
    uint64_t slept = rig->cpu.cycles_asleep;
    rig_run(rig, time);
    return 100 - 100.0 * (double)(rig->cpu.cycles_asleep - slept) /
                     (double)(rig->avr->cycle - began);
}

// The busiest 5 seconds of the first 40 on this screen.
static void watch(struct rig *rig, double *worst)
{
    rig_eeprom_await_save(rig);
    for (int window = 0; window < 8; window++) {
        keep_worst(worst, awake_percent(rig, SECONDS(5)));
    }
}

double bench_awake_percent(const struct board *board)
{
    static const char *const games[] = {"game fiammiferi", "new 7 7 7 7",
                                        "new 7 7 7 7 7",   "rules normal 3",
                                        "game twentyone",  "game race110"};
    struct rig *rig = drive_start(board, 3);
    double worst = 0;
    for (int round = 0; round < 2; round++) {
        drive_ask(rig, "tutor %s", round ? "on" : "off");
        drive_ask(rig, "language %s", round ? "it" : "en");
        for (size_t game = 0; game < COUNT_OF(games); game++) {
            drive_ask(rig, "%s", games[game]);
            watch(rig, &worst);
        }
        drive_ask(rig, "lesson 13");
        drive_ask(rig, "why");
        watch(rig, &worst);
        drive_ask(rig, "game fiammiferi");
        drive_menu(rig, ITEM_SCORE);
        watch(rig, &worst);
        drive_keys(rig, "R");
        watch(rig, &worst);
        drive_keys(rig, "LL");
    }
    bench_finish(rig);
    return worst;
}

void bench_print_console(const struct board *board)
{
    static const char *const lines[] = {
        "show",     "solve 7 5 3 1", "take 1 1",
        "hint",     "why",           "lesson 2",
        "lesson 9", "lessons",       "game fiammiferi",
        "table",    "stats",         "help",
        "level 1",  "game random",   "new 7 7 7 7",
        "table",    "game race110",  "table"};
    struct rig *rig = drive_start(board, 4);
    printf("\nConsole on %s: ms to the reply's first byte and to its last, "
           "and the wire's share\n",
           board->name);
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        rig_uart_clear_output(rig);
        rig_uart_send(rig, lines[i], strlen(lines[i]));
        rig_uart_send(rig, "\n", 1);
        uint64_t asked_at = 0, began_at = 0;
        while (!rig_uart_has_reply(rig) || rig_uart_is_sending(rig)) {
            rig_run(rig, US(20));
            asked_at = rig_uart_has_input_left(rig) ? rig_now(rig) : asked_at;
            began_at = rig->uart.output.length == 0 ? rig_now(rig) : began_at;
        }
        double total_ms = (double)(rig_now(rig) - asked_at) / 1e6;
        printf("  %-14s %6.1f %8.1f %4.0f%%\n", lines[i],
               (double)(began_at - asked_at) / 1e6, total_ms,
               100 * (double)rig->uart.output.length / 0.96 / total_ms);
    }
    bench_finish(rig);
}

// The datasheet's typical currents at 5 V and 8 MHz, which overstate 4.5 V.
void bench_print_battery(const struct board *board)
{
    const double active_ma = 5.2, idle_ma = 1.2, led_volts = 1.8,
                 cell_mah = 1000;
    struct rig *rig = drive_start(board, 6);
    drive_ask(rig, "game marienbad");
    rig->leds.figures.lit_time = 0;
    double awake = awake_percent(rig, SECONDS(60)) / 100;
    double leds_on = (double)rig->leds.figures.lit_time / (double)SECONDS(60);
    double led_ma =
        leds_on * (board->battery_mv - 1000 * led_volts) / board->led_ohms;
    double chip_ma = awake * active_ma + (1 - awake) * idle_ma;
    printf("\nBattery of %s, estimated: LEDs %.1f mA + chip %.1f mA, "
           "so %.0f hours of play from %.0f mAh\n",
           board->name, led_ma, chip_ma, cell_mah / (led_ma + chip_ma),
           cell_mah);
    bench_finish(rig);
}
