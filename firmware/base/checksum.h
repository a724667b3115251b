// CRC-16/ARC: avr-libc's on the chip, the same sum bit by bit on the host.
#pragma once

#include <stdint.h>

#ifdef __AVR__
#include <util/crc16.h>

#include "compiler.h"

// avr-libc's is inline, and 50 bytes at each use.
static NOINLINE __attribute__((unused)) uint16_t checksum_add(uint16_t sum,
                                                              uint8_t byte)
{
    return _crc16_update(sum, byte);
}
#else
static inline uint16_t checksum_add(uint16_t sum, uint8_t byte)
{
    sum ^= byte;
    for (int bit = 0; bit < 8; bit++) {
        sum = (uint16_t)(sum >> 1 ^ (sum & 1 ? 0xA001 : 0));
    }
    return sum;
}
#endif
