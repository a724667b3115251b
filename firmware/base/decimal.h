// Numbers as text, on the chip and on the host alike; printf would cost 1.5 KB.
#pragma once

#include <stdint.h>

enum { DECIMAL_MAX_DIGITS = 5 };

// Writes the digits, with no terminator, and returns where they end.
char *decimal_write(char *out, uint16_t number);
