// A board links uart.c or no_uart.c.
//
// The console's wire: 9600 8N1. Input is queued by interrupt, and a gap in it
// is marked as console/console.h asks. Output is fed a byte at a time by the
// main loop.
#pragma once

#include <stdbool.h>
#include <stdint.h>

void uart_start(void);

bool uart_has_input(void);
uint8_t uart_read(void);

// Says whether bytes may have been missed before the next one that comes.
void uart_suspect_gap(bool is_suspected);

bool uart_can_write(void);
void uart_write(uint8_t byte);
