// optiboot, and the older bootloader of the Nano and the Pro Mini.
#include <string.h>

#include "web/wasm/stk500.h"

enum {
    GET_SYNC = 0x30,
    ENTER_PROGMODE = 0x50,
    LEAVE_PROGMODE = 0x51,
    LOAD_ADDRESS = 0x55,
    PROG_PAGE = 0x64,
    READ_PAGE = 0x74,
    READ_SIGN = 0x75,
    FLASH = 'F',
    END_OF_PACKET = 0x20,
    IN_SYNC = 0x14,
    OK = 0x10,
    SIGNATURE_BYTES = 3,
};

static size_t write_request(const struct order *order, uint8_t *out)
{
    static const uint8_t commands[] = {
        [ORDER_SYNC] = GET_SYNC,
        [ORDER_ENTER] = ENTER_PROGMODE,
        [ORDER_READ_SIGNATURE] = READ_SIGN,
        [ORDER_SEEK] = LOAD_ADDRESS,
        [ORDER_WRITE_PAGE] = PROG_PAGE,
        [ORDER_READ_PAGE] = READ_PAGE,
        [ORDER_LEAVE] = LEAVE_PROGMODE,
    };
    uint8_t *end = PUT_BYTES(out, commands[order->kind]);
    if (order->kind == ORDER_SEEK) {
        uint32_t word = order->address / 2;
        end = PUT_BYTES(end, word, word >> 8);
    }
    if (order->kind == ORDER_WRITE_PAGE || order->kind == ORDER_READ_PAGE) {
        end = PUT_BYTES(end, order->page_size >> 8, order->page_size, FLASH);
    }
    if (order->kind == ORDER_WRITE_PAGE) {
        end = mempcpy(end, order->page, order->page_size);
    }
    return (size_t)(PUT_BYTES(end, END_OF_PACKET) - out);
}

static enum reply read_reply(const struct order *order, const uint8_t *reply,
                             size_t length, const uint8_t **data)
{
    size_t data_size = order->kind == ORDER_READ_PAGE        ? order->page_size
                       : order->kind == ORDER_READ_SIGNATURE ? SIGNATURE_BYTES
                                                             : 0;
    if (reply[0] != IN_SYNC) {
        return REPLY_IS_BAD;
    }
    if (length < data_size + 2) {
        return REPLY_IS_SHORT;
    }
    *data = reply + 1;
    if (order->kind == ORDER_READ_SIGNATURE) {
        *data += order->address;
    }
    return reply[length - 1] == OK ? REPLY_IS_GOOD : REPLY_IS_BAD;
}

const struct protocol stk500_v1 = {write_request, read_reply};
