#include "simulator/rig_cpu.h"

#include <string.h>

#include "simulator/registers.h"
#include "simulator/rig.h"

enum {
    // simavr charges nothing for these.
    INTERRUPT_CYCLES_BEYOND_PUSHES = 2,
    WAKE_UP_CYCLES = 4,
    CRYSTAL_RESTART_CYCLES = 16 * 1024,
    BOD_RESTART_US = 60,

    BOD_UNLOCK_CYCLES = 4,
    BOD_SLEEP_CYCLES = 3,
    CYCLES_BETWEEN_CHECKS = 100000,
    LAST_PIN_CHANGE_VECTOR = 5,
};

static int stack_depth(const avr_t *avr)
{
    return avr->ramend - (avr->data[R_SPH] << 8 | avr->data[R_SPL]);
}

// A stack deep enough to move the high byte reads deeper still, for a moment.
static void on_stack_pointer(avr_t *avr, avr_io_addr_t address, uint8_t value,
                             void *param)
{
    struct rig_cpu *cpu = &((struct rig *)param)->cpu;
    avr->data[address] = value;
    int depth = stack_depth(avr);
    int *deepest = &cpu->deepest_calls;
    if (cpu->interrupt_began_at_depth >= 0) {
        depth -= cpu->interrupt_began_at_depth;
        deepest = &cpu->deepest_interrupt;
    }
    if (depth > *deepest && avr->data[R_SPH] != 0) { // 0 within a reset
        *deepest = depth;
    }
}

static void wake_up(struct rig *rig, int vector)
{
    struct rig_cpu *cpu = &rig->cpu;
    rig->avr->cycle += WAKE_UP_CYCLES;
    cpu->is_asleep = false;
    if (!cpu->is_powered_down) {
        return;
    }
    if (vector > LAST_PIN_CHANGE_VECTOR && vector != cpu->watchdog_vector) {
        rig_fail(rig, "interrupt %d cannot end a power-down", vector);
    }
    uint64_t restart =
        CRYSTAL_RESTART_CYCLES + rig_cycles(rig, US(BOD_RESTART_US));
    rig->avr->cycle += restart;
    cpu->cycles_asleep += restart;
    cpu->clock_back_at = rig->avr->cycle;
    cpu->is_powered_down = false;
}

static void on_interrupt(avr_irq_t *irq, uint32_t is_running, void *param)
{
    struct rig *rig = param;
    struct rig_cpu *cpu = &rig->cpu;
    avr_t *avr = rig->avr;
    int vector = (int)irq->irq / 256;
    cpu->interrupt_began_at_depth = -1;
    if (!is_running) {
        return;
    }
    avr->cycle += avr->address_size + INTERRUPT_CYCLES_BEYOND_PUSHES;
    bool is_restart = vector == cpu->watchdog_vector && !cpu->is_powered_down;
    if (cpu->is_asleep) {
        wake_up(rig, vector);
    }
    if (is_restart) {
        cpu->watchdog_restarts++; // it never returns
        avr->interrupts.running_ptr = 0;
        rig_upset(rig, MS(50));
    } else {
        cpu->interrupt_began_at_depth = stack_depth(avr) - avr->address_size;
    }
}

static void on_mcu_control(avr_t *avr, avr_io_addr_t address, uint8_t value,
                           void *param)
{
    struct rig_cpu *cpu = &((struct rig *)param)->cpu;
    uint8_t bits = value & (BIT(BODS) | BIT(BODSE));
    if (bits == (BIT(BODS) | BIT(BODSE))) {
        cpu->bod_unlocked_at = avr->cycle;
    } else if (bits == BIT(BODS) &&
               avr->cycle - cpu->bod_unlocked_at <= BOD_UNLOCK_CYCLES) {
        cpu->bod_disabled_at = avr->cycle;
    }
    avr->data[address] = value & (uint8_t)~bits;
}

static void on_pass(avr_t *, avr_io_addr_t, uint8_t value, void *param)
{
    struct rig_cpu *cpu = &((struct rig *)param)->cpu;
    cpu->passes++;
    cpu->display_work = value;
}

static void fall_asleep(struct rig *rig)
{
    struct rig_cpu *cpu = &rig->cpu;
    uint8_t control = rig->avr->data[SMCR];
    uint8_t mode = control & SLEEP_MODE;
    if (!(control & BIT(SE)) ||
        (mode != SLEEP_IDLE && mode != SLEEP_POWER_DOWN)) {
        rig_fail(rig, "SLEEP with SMCR 0x%02X", control);
    }
    cpu->is_asleep = true;
    cpu->is_powered_down = mode == SLEEP_POWER_DOWN;
    cpu->bod_is_off =
        rig->avr->cycle - cpu->bod_disabled_at <= BOD_SLEEP_CYCLES;
    if (cpu->is_powered_down &&
        (rig_uart_is_sending(rig) || rig_eeprom_is_busy(rig))) {
        rig_fail(rig, "power-down with the UART or the EEPROM busy");
    }
}

static void on_sleep(avr_t *avr, avr_cycle_count_t cycles)
{
    struct rig *rig = avr->custom.data;
    if (!rig->cpu.is_asleep) {
        fall_asleep(rig);
    }
    rig->cpu.cycles_asleep += cycles + 1;
}

// A sleeping CPU jumps to the next timer, so there must be one at the deadline.
static avr_cycle_count_t hold_at_deadline(avr_t *avr, avr_cycle_count_t, void *)
{
    return avr->cycle + 1;
}

static void arm_deadline(struct rig *rig)
{
    avr_t *avr = rig->avr;
    if (rig->cpu.deadline > avr->cycle) {
        avr_cycle_timer_register(avr, rig->cpu.deadline - avr->cycle,
                                 hold_at_deadline, rig);
    }
}

void rig_cpu_attach(struct rig *rig)
{
    avr_t *avr = rig->avr;
    avr->custom.data = rig;
    avr->sleep = on_sleep;
    rig->cpu.watchdog_vector = rig_vector(rig, WDTCSR, WDIE)->vector;
    rig_take_over(rig, R_SPL, nullptr, on_stack_pointer);
    rig_take_over(rig, GPIOR1, nullptr, on_pass);
    rig_take_over(rig, MCUCR, nullptr, on_mcu_control);
    for (int i = 0; i < avr->interrupts.vector_count; i++) {
        avr_irq_register_notify(
            &avr->interrupts.vector[i]->irq[AVR_INT_IRQ_RUNNING], on_interrupt,
            rig);
    }
}

void rig_cpu_reset(struct rig *rig)
{
    struct rig_cpu *cpu = &rig->cpu;
    cpu->is_asleep = cpu->is_powered_down = false;
    cpu->interrupt_began_at_depth = -1;
    rig->avr->run_cycle_limit = CYCLES_BETWEEN_CHECKS;
    arm_deadline(rig);
}

void rig_cpu_run_until(struct rig *rig, uint64_t cycle)
{
    avr_t *avr = rig->avr;
    rig->cpu.deadline = cycle;
    arm_deadline(rig);
    while (avr->cycle < cycle) {
        int state = avr_run(avr);
        if (state != cpu_Running && state != cpu_Sleeping) {
            rig_fail(rig, "the CPU stopped at address 0x%X", avr->pc);
            avr->cycle = cycle;
        }
    }
}

bool rig_cpu_has_clock(const struct rig *rig)
{
    return !rig->cpu.is_powered_down &&
           rig->avr->cycle >= rig->cpu.clock_back_at;
}

void rig_cpu_hang(struct rig *rig)
{
    static const uint8_t stop_program[] = {0xF8, 0x94, 0xFF,
                                           0xCF}; // CLI, and a jump to itself
    avr_t *avr = rig->avr;
    // While it sleeps the CPU is in the main loop, with interrupts on.
    while (avr->state != cpu_Sleeping && rig->fault[0] == '\0') {
        rig_run(rig, US(20));
    }
    const uint8_t *found =
        memmem(avr->flash, avr->flashend, stop_program, sizeof stop_program);
    avr->pc = (avr_flashaddr_t)(found + 2 - avr->flash);
}
