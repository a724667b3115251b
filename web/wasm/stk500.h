// The two protocols of Arduino's bootloaders, as Atmel's notes AVR061 (version
// 1) and AVR068 (version 2) give them. Neither has an order for the EEPROM
// here.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { LARGEST_PAGE = 256, STK500_MESSAGE_MAX = LARGEST_PAGE + 32 };

enum order_kind {
    ORDER_SYNC,
    ORDER_ENTER,
    ORDER_READ_SIGNATURE, // one byte of it
    ORDER_SEEK,
    ORDER_WRITE_PAGE,
    ORDER_READ_PAGE,
    ORDER_LEAVE,
};

struct order {
    enum order_kind kind;
    uint32_t address; // in bytes, of the flash or the signature
    const uint8_t *page;
    uint16_t page_size;
    uint8_t serial; // it wraps
};

enum reply { REPLY_IS_SHORT, REPLY_IS_BAD, REPLY_IS_GOOD };

struct protocol {
    size_t (*write_request)(const struct order *order, uint8_t *out);

    // Called after each byte. A good reply gives what the order has read.
    enum reply (*read_reply)(const struct order *order, const uint8_t *reply,
                             size_t length, const uint8_t **data);
};

extern const struct protocol stk500_v1, stk500_v2;

#define PUT_BYTES(out, ...)                                                    \
    ((uint8_t *)mempcpy(out, (const uint8_t[]){__VA_ARGS__},                   \
                        sizeof((const uint8_t[]){__VA_ARGS__})))
