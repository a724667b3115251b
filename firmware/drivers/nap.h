// The idle sleep between interrupts.
#pragma once

#include <avr/interrupt.h>
#include <avr/sleep.h>

// Call with interrupts off, having found nothing to do; they are off again
// afterwards. The instruction after SEI always runs, so no interrupt can slip
// in between the finding and the sleep.
static inline void nap(void)
{
    sei();
    sleep_cpu();
    __asm__ volatile("nop"); // simavr takes an interrupt one instruction late
    cli();
}

static inline void nap_start(void)
{
    SMCR = SLEEP_MODE_IDLE | _BV(SE);
}
