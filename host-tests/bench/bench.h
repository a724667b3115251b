// The measurements of `make bench`. docs/figures.md explains each.
#pragma once

#include "simulator/drive.h"

struct key_latency {
    double in_play_ms;
    double elsewhere_ms;
    double lesson_page_ms; // menus, the editor, the result and its review
    int presses;
    int ram_used;
};

int bench_look_up_cycles(const struct board *board);
struct key_latency bench_key_latency(const struct board *board);
double bench_table_ms(const struct board *board); // at 16 MHz
double bench_start_ms(const struct board *board);
double bench_awake_percent(const struct board *board);
void bench_print_console(const struct board *board);
void bench_print_battery(const struct board *board);

// Ends the program if the board broke a rule, and frees it.
void bench_finish(struct rig *rig);

static inline void keep_worst(double *worst, double value)
{
    if (value > *worst) {
        *worst = value;
    }
}
