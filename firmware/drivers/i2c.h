// An I2C master. Each call takes one byte's time on the bus; a bus that does
// not move fails it within 3 ms.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Frees the bus from a device that was cut off in the middle of a byte. False
// if a line stays low.
bool i2c_reset(uint16_t kilohertz);

// These return whether the device acknowledged.
bool i2c_begin_write(uint8_t device);
bool i2c_write(uint8_t byte);

// Turns the bus round, and reads one byte. Returns -1 if that fails.
int16_t i2c_read(uint8_t device);

// Does nothing unless a transfer is open.
void i2c_end(void);
bool i2c_is_open(void);
