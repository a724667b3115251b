#include <avr/io.h>

#include "uart.h"

void uart_start(void)
{
#ifdef UCSR0B
    UCSR0B = 0; // some bootloaders leave it on, and with it its pins
#endif
}

bool uart_has_input(void)
{
    return false;
}

uint8_t uart_read(void)
{
    return 0;
}

void uart_suspect_gap(bool is_suspected)
{
    (void)is_suspected;
}

bool uart_can_write(void)
{
    return false;
}

void uart_write(uint8_t byte)
{
    (void)byte;
}
