// A board on USB sleeps in idle mode, and looks at its keys every 16 ms. Its
// USB chip and power LED draw far more than power-down would save, and the UART
// keeps its clock, so the console never loses a byte.
#include "avr/clock.h"
#include "avr/supply.h"
#include "avr/uart.h"
#include "avr/watchdog.h"
#include "drivers/keypad.h"
#include "drivers/nap.h"

void supply_sleep(void)
{
    clock_slow_down();
    cli();
    while (!keypad_has_changed() && !uart_has_input()) {
        watchdog_feed();
        nap();
    }
    sei();
    clock_start();
}
