#include "watchdog.h"

#include <avr/interrupt.h>
#include <avr/wdt.h>

enum { ALARM_IS_SET = 0 }; // a bit of GPIOR0, which needs no register to test

// A watchdog reset would loop for ever in the bootloaders of the old Nano and
// the Pro Mini, so this is a jump. main() sets up every peripheral from
// scratch.
ISR(WDT_vect, ISR_NAKED)
{
    __asm__ volatile("sbis %0, %1\n\t"
                     "jmp __vectors\n\t"
                     "cbi %0, %1\n\t"
                     "reti"
                     :
                     : "I"(_SFR_IO_ADDR(GPIOR0)), "I"(ALARM_IS_SET));
}

void watchdog_stop(void)
{
    MCUSR = 0; // WDRF, left by a bootloader, would hold WDE set
    wdt_disable();
    GPIOR0 = 0;
}

void watchdog_start(void)
{
    watchdog_stop();
    // avr-libc has no call for interrupt mode. The second write must come
    // within four cycles, which only assembly can promise.
    __asm__ volatile("sts %0, %1\n\t"
                     "sts %0, %2"
                     :
                     : "n"(_SFR_MEM_ADDR(WDTCSR)),
                       "r"((uint8_t)(_BV(WDCE) | _BV(WDE))),
                       "r"((uint8_t)(_BV(WDIF) | _BV(WDIE) | WDTO_1S)));
}

void watchdog_set_alarm(void)
{
    watchdog_start();
    GPIOR0 = _BV(ALARM_IS_SET);
}

bool watchdog_alarm_rang(void)
{
    return bit_is_clear(GPIOR0, ALARM_IS_SET);
}

void watchdog_feed(void)
{
    wdt_reset();
}
