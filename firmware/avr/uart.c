#include "uart.h"

#include <avr/interrupt.h>

#define BAUD 9600
#include <util/setbaud.h>

#include "../console/console.h"
#include "../drivers/gpio.h"

#ifndef USART_RX_vect
#define USART_RX_vect USART0_RX_vect
#endif

// Enough for the longest pass of the main loop.
enum { QUEUE_BYTES = 8, ANY_NOISE = 0x01 };

static volatile uint8_t queue[QUEUE_BYTES];
static volatile uint8_t put_count;
static volatile uint8_t read_count;
static volatile bool gap_is_suspected;

void uart_start(void)
{
    // Every register in full: bootloaders leave their own settings behind.
    UCSR0A = USE_2X ? _BV(U2X0) : 0;
    UBRR0 = UBRR_VALUE;
    UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
    UCSR0B = _BV(RXCIE0) | _BV(RXEN0) | _BV(TXEN0);
    gpio_make_input(PIN_CONSOLE_RX, true); // nothing may be plugged in
}

ISR(USART_RX_vect)
{
    // The status describes the byte in UDR0, so it is read first.
    uint8_t follows_gap = UCSR0A & (_BV(FE0) | _BV(DOR0));
    uint8_t byte = UDR0;
    uint8_t count = put_count;
    if (byte >= BYTES_LOST) {
        byte = ANY_NOISE;
    }
    if (gap_is_suspected) { // half a byte can look like the end of a line
        gap_is_suspected = false;
        byte = BYTES_LOST;
    }
    if ((uint8_t)(count - read_count) == QUEUE_BYTES) {
        count--; // the newest byte makes way for the mark
        follows_gap = true;
    }
    queue[count % QUEUE_BYTES] =
        follows_gap ? console_mark_for_lost(byte) : byte;
    put_count = (uint8_t)(count + 1);
}

void uart_suspect_gap(bool is_suspected)
{
    gap_is_suspected = is_suspected;
}

bool uart_has_input(void)
{
    return put_count != read_count;
}

uint8_t uart_read(void)
{
    uint8_t count = read_count;
    uint8_t byte = queue[count % QUEUE_BYTES];
    read_count = (uint8_t)(count + 1);
    return byte;
}

bool uart_can_write(void)
{
    return UCSR0A & _BV(UDRE0);
}

void uart_write(uint8_t byte)
{
    UDR0 = byte;
}
