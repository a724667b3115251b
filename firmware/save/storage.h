// The board's window of EEPROM. Addresses count from the window's start.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { STORAGE_LEAST_BYTES = 384 };

uint16_t storage_size(void);

bool storage_is_ready(void);
uint8_t storage_read(uint16_t address);

// Starts the write and returns. A byte that is right already is not worn.
void storage_write(uint16_t address, uint8_t value);
