// The Mega's bootloader. A message is a head, a body and a checksum.
#include <string.h>

#include "web/wasm/stk500.h"

enum {
    MESSAGE_START = 0x1B,
    TOKEN = 0x0E,
    HEAD_BYTES = 5,
    SIGN_ON = 0x01,
    LOAD_ADDRESS = 0x06,
    ENTER_PROGMODE = 0x10,
    LEAVE_PROGMODE = 0x11,
    PROGRAM_FLASH = 0x13,
    READ_FLASH = 0x14,
    READ_SIGNATURE = 0x1B,
    STATUS_OK = 0x00,
};

// The bytes that are not named are an ATmega2560's ISP instructions and delays,
// which a bootloader only skips.
static uint8_t *write_body(const struct order *order, uint8_t *out)
{
    uint32_t word = order->address / 2;
    uint16_t size = order->page_size;
    switch (order->kind) {
    case ORDER_SYNC:
        return PUT_BYTES(out, SIGN_ON);
    case ORDER_ENTER:
        return PUT_BYTES(out, ENTER_PROGMODE, 200, 100, 25, 32, 0, 0x53, 3,
                         0xAC, 0x53, 0, 0);
    case ORDER_READ_SIGNATURE:
        return PUT_BYTES(out, READ_SIGNATURE, 4, 0x30, 0, order->address, 0);
    case ORDER_SEEK:
        return PUT_BYTES(out, LOAD_ADDRESS, 0x80, word >> 16, word >> 8, word);
    case ORDER_WRITE_PAGE:
        out = PUT_BYTES(out, PROGRAM_FLASH, size >> 8, size, 0xC1, 10, 0x40,
                        0x4C, 0x20, 0, 0);
        return mempcpy(out, order->page, size);
    case ORDER_READ_PAGE:
        return PUT_BYTES(out, READ_FLASH, size >> 8, size, 0x20);
    default:
        return PUT_BYTES(out, LEAVE_PROGMODE, 1, 1);
    }
}

static uint8_t checksum(const uint8_t *bytes, size_t length)
{
    uint8_t sum = 0;
    while (length-- > 0) {
        sum ^= *bytes++;
    }
    return sum;
}

static size_t write_request(const struct order *order, uint8_t *out)
{
    size_t length = (size_t)(write_body(order, out + HEAD_BYTES) - out);
    size_t size = length - HEAD_BYTES;
    PUT_BYTES(out, MESSAGE_START, order->serial, size >> 8, size, TOKEN);
    out[length] = checksum(out, length);
    return length + 1;
}

// A reply's body is the command, a status, and any data.
static enum reply read_reply(const struct order *order, const uint8_t *reply,
                             size_t length, const uint8_t **data)
{
    if (reply[0] != MESSAGE_START) {
        return REPLY_IS_BAD;
    }
    if (length < HEAD_BYTES) {
        return REPLY_IS_SHORT;
    }
    size_t size = (size_t)(reply[2] << 8 | reply[3]);
    size_t data_size = order->kind == ORDER_READ_PAGE
                           ? order->page_size
                           : order->kind == ORDER_READ_SIGNATURE;
    if (reply[1] != order->serial || reply[4] != TOKEN ||
        size < 2 + data_size || HEAD_BYTES + size >= STK500_MESSAGE_MAX) {
        return REPLY_IS_BAD;
    }
    if (length <= HEAD_BYTES + size) {
        return REPLY_IS_SHORT;
    }
    *data = reply + HEAD_BYTES + 2;
    return checksum(reply, length) == 0 && reply[HEAD_BYTES + 1] == STATUS_OK
               ? REPLY_IS_GOOD
               : REPLY_IS_BAD;
}

const struct protocol stk500_v2 = {write_request, read_reply};
