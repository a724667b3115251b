// Runs the CPU, and watches its sleep, its interrupts and its stack.
#pragma once

#include <sim_avr.h>

struct rig;

struct rig_cpu {
    uint64_t deadline;
    uint64_t cycles_asleep;
    bool is_asleep;
    bool is_powered_down;
    uint64_t clock_back_at; // the crystal restarts slowly after a power-down
    uint64_t bod_unlocked_at;
    uint64_t bod_disabled_at;
    bool bod_is_off; // in this power-down
    int watchdog_vector;
    int watchdog_restarts;
    int passes;           // of the main loop
    uint8_t display_work; // as the last pass left it

    // Any interrupt can come on top of the deepest call, so these add up.
    int deepest_calls;
    int deepest_interrupt;
    int interrupt_began_at_depth; // -1 outside an interrupt
};

void rig_cpu_attach(struct rig *rig);
void rig_cpu_reset(struct rig *rig);
void rig_cpu_run_until(struct rig *rig, uint64_t cycle);

// Whether the peripherals are running.
bool rig_cpu_has_clock(const struct rig *rig);

// Sends the main loop into an endless loop, as a bug or a glitch might.
void rig_cpu_hang(struct rig *rig);
