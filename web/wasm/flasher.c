// Flashing as a dialogue: check the chip, write every page, read every page
// back. The page carries the bytes, and keeps the time.
#include <string.h>

#include "web/wasm/export.h"
#include "web/wasm/interface.h"
#include "web/wasm/stk500.h"

enum { FLASH_BYTES = 1 << 18, SIGNATURE_BYTES = 3 };

// How MiniCore's bootloader, which has a protocol of its own, answers on an
// ATmega328P.
constexpr uint16_t URBOOT_IN_SYNC = 0xA077;

static const struct chip {
    uint32_t signature;
    const char *name;
    const char *runs_image_of;
    uint16_t page_size;
} chips[] = {
#define CHIP(...) {__VA_ARGS__},
#include "../../boards/chips.def"
    {0, "AVR", "", 0},
};

static uint8_t image[FLASH_BYTES];
static uint32_t image_size;
static char image_mcu[16];

static struct {
    const struct protocol *protocol;
    enum phase phase;
    struct order order;
    uint32_t signature;
    uint8_t request[STK500_MESSAGE_MAX];
    uint8_t reply[STK500_MESSAGE_MAX];
    size_t reply_length;
    uint16_t last_two_bytes;
} link;

EXPORT void flasher_load(const uint8_t *bytes, uint32_t size, const char *mcu)
{
    memset(image, 0xFF, sizeof image);
    memcpy(image, bytes, image_size = size);
    strlcpy(image_mcu, mcu, sizeof image_mcu);
}

// Starts the dialogue again, in version 1 or 2 of STK500.
EXPORT void flasher_begin(int version)
{
    memset(&link, 0, sizeof link);
    link.protocol = version == 1 ? &stk500_v1 : &stk500_v2;
}

// Writes the request that is due at flasher_request(), and returns its length.
EXPORT size_t flasher_write_request(void)
{
    link.reply_length = 0;
    link.order.page = image + link.order.address;
    return link.protocol->write_request(&link.order, link.request);
}

EXPORT const uint8_t *flasher_request(void)
{
    return link.request;
}

static const struct chip *find_chip(void)
{
    const struct chip *chip = chips;
    while (chip->signature != 0 && chip->signature != link.signature) {
        chip++;
    }
    return chip;
}

static enum outcome go_on_with(enum order_kind kind)
{
    link.order.kind = kind;
    link.order.serial++;
    return OUTCOME_NEXT;
}

// From the first page, and in order: the Mega's bootloader erases them so.
static enum outcome begin_pass(enum phase phase)
{
    link.phase = phase;
    link.order.address = 0;
    return go_on_with(ORDER_SEEK);
}

static enum outcome take_signature_byte(uint8_t byte)
{
    link.signature = link.signature << 8 | byte;
    if (++link.order.address < SIGNATURE_BYTES) {
        return go_on_with(ORDER_READ_SIGNATURE);
    }
    if (strcmp(find_chip()->runs_image_of, image_mcu) != 0) {
        return OUTCOME_WRONG_CHIP;
    }
    link.order.page_size = find_chip()->page_size;
    return begin_pass(PHASE_WRITE);
}

static enum outcome finish_page(void)
{
    link.order.address += link.order.page_size;
    if (link.order.address < image_size) {
        return go_on_with(ORDER_SEEK);
    }
    return link.phase == PHASE_WRITE ? begin_pass(PHASE_VERIFY)
                                     : go_on_with(ORDER_LEAVE);
}

static enum outcome verify_page(const uint8_t *page)
{
    for (uint16_t i = 0; i < link.order.page_size; i++) {
        if (page[i] != link.order.page[i]) {
            link.order.address += i;
            return OUTCOME_MISMATCH;
        }
    }
    return finish_page();
}

static enum outcome take_reply(const uint8_t *data)
{
    switch (link.order.kind) {
    case ORDER_SYNC:
        link.phase = PHASE_CHECK;
        return go_on_with(ORDER_ENTER);
    case ORDER_ENTER:
        return go_on_with(ORDER_READ_SIGNATURE);
    case ORDER_READ_SIGNATURE:
        return take_signature_byte(*data);
    case ORDER_SEEK:
        return go_on_with(link.phase == PHASE_WRITE ? ORDER_WRITE_PAGE
                                                    : ORDER_READ_PAGE);
    case ORDER_WRITE_PAGE:
        return finish_page();
    case ORDER_READ_PAGE:
        return verify_page(data);
    default:
        return OUTCOME_DONE;
    }
}

EXPORT enum outcome flasher_receive(uint8_t byte)
{
    const uint8_t *data;
    link.last_two_bytes = (uint16_t)(link.last_two_bytes << 8 | byte);
    if (link.phase == PHASE_SYNC && link.last_two_bytes == URBOOT_IN_SYNC) {
        return OUTCOME_URBOOT;
    }
    link.reply[link.reply_length++] = byte;
    enum reply reply = link.protocol->read_reply(&link.order, link.reply,
                                                 link.reply_length, &data);
    if (reply == REPLY_IS_SHORT) {
        return OUTCOME_WAIT;
    }
    link.reply_length = 0;
    if (reply == REPLY_IS_GOOD) {
        return take_reply(data);
    }
    // Before the bootloader answers, the old program may still be heard.
    return link.phase == PHASE_SYNC ? OUTCOME_WAIT : OUTCOME_GARBLED;
}

EXPORT enum phase flasher_phase(void)
{
    return link.phase;
}

// Of the page in hand; after a mismatch, of the byte.
EXPORT uint32_t flasher_address(void)
{
    return link.phase >= PHASE_WRITE ? link.order.address : 0;
}

EXPORT uint32_t flasher_signature(void)
{
    return link.signature;
}

EXPORT const char *flasher_chip_name(void)
{
    return find_chip()->name;
}
