// A board on USB sleeps in idle mode, and looks at its keys every 16 ms. Its
// USB chip and power LED draw far more than power-down would save, and the UART
// keeps its clock, so the console never loses a byte.
#include "../drivers/keypad.h"
#include "../drivers/nap.h"
#include "clock.h"
#include "supply.h"
#include "uart.h"
#include "watchdog.h"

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
