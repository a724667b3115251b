// The page holds each image as plain bytes, which pack a third smaller. This
// makes the file that avrdude and the other uploaders expect.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "web/wasm/export.h"

enum { DATA = 0, END_OF_FILE = 1, LINEAR_ADDRESS = 4 };
enum { RECORD_BYTES = 16, RECORD_LETTERS = 2 * RECORD_BYTES + 13 };

static char *write_byte(char *out, uint8_t byte)
{
    static const char digits[] = "0123456789ABCDEF";
    *out++ = digits[byte >> 4];
    *out++ = digits[byte & 15];
    return out;
}

static char *write_record(char *out, uint8_t type, uint16_t address,
                          const uint8_t *data, uint8_t count)
{
    uint8_t record[4 + RECORD_BYTES] = {count, address >> 8, address, type};
    uint8_t sum = 0;
    memcpy(record + 4, data, count);
    *out++ = ':';
    for (int i = 0; i < 4 + count; i++) {
        out = write_byte(out, record[i]);
        sum += record[i];
    }
    return stpcpy(write_byte(out, -sum), "\r\n");
}

// The text lasts as long as the module, which the page loads for each file.
EXPORT char *intel_hex_write(const uint8_t *image, uint32_t size)
{
    char *text = malloc((size / RECORD_BYTES + 8) * RECORD_LETTERS);
    if (text == nullptr) {
        abort();
    }
    char *end = text;
    for (uint32_t at = 0; at < size; at += RECORD_BYTES) {
        if (at > 0 && at % 0x10000 == 0) {
            end = write_record(end, LINEAR_ADDRESS, 0,
                               (const uint8_t[]){0, at >> 16}, 2);
        }
        end = write_record(end, DATA, at, image + at,
                           size - at < RECORD_BYTES ? size - at : RECORD_BYTES);
    }
    write_record(end, END_OF_FILE, 0, image, 0);
    return text;
}
