#include "clock.h"

#include <avr/interrupt.h>

#include "../drivers/display.h"

enum {
    SLOW_TICK_MS = 16,
    TICKS_PER_MS = F_CPU / 1000 / CYCLES_PER_TICK,
    TICKS_PER_FRAME = FRAME_MS * TICKS_PER_MS,
};

_Static_assert(F_CPU == 8000000 || F_CPU == 16000000, "8 or 16 MHz");

static volatile uint8_t ticks;
static uint8_t frame_tick;
static uint16_t frame_ms;

ISR(TIMER0_COMPA_vect)
{
    display_scan();
    ticks++;
}

static void run_timer(uint8_t prescaler_bits, uint8_t counts)
{
    TCCR0B = 0;
    TCCR0A = _BV(WGM01);
    TCNT0 = 0;
    TCCR0B = prescaler_bits;
    OCR0A = (uint8_t)(counts - 1);
    TIMSK0 = _BV(OCIE0A);
}

void clock_start(void)
{
    run_timer(_BV(CS01) | _BV(CS00), CYCLES_PER_TICK / 64);
    frame_tick = ticks;
}

void clock_slow_down(void)
{
    run_timer(_BV(CS02) | _BV(CS00), F_CPU / 1000 * SLOW_TICK_MS / 1024);
}

void clock_stop(void)
{
    TIMSK0 = 0;
    TCCR0B = 0;
}

uint8_t clock_ticks(void)
{
    return ticks;
}

uint8_t clock_next_frame(void)
{
    return (uint8_t)(frame_tick + TICKS_PER_FRAME);
}

bool clock_take_frame(void)
{
    if ((uint8_t)(ticks - frame_tick) < TICKS_PER_FRAME) {
        return false;
    }
    frame_tick += TICKS_PER_FRAME;
    frame_ms += FRAME_MS;
    return true;
}

uint16_t clock_ms(void)
{
    return frame_ms + (uint8_t)(ticks - frame_tick) / TICKS_PER_MS;
}
