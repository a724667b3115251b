#include "text.h"

#include "../base/decimal.h"

static char *write_takes(char *out, uint16_t takes)
{
    uint8_t run = 0; // of takes, before this one
    const char *first = out;
    for (uint8_t take = 1; (takes >>= 1) != 0; take++) {
        if (!(takes & 1)) {
            run = 0;
            continue;
        }
        if (run == 0 || !(takes & 2)) {
            if (out != first) {
                *out++ = run > 1 ? '-' : ',';
            }
            out = decimal_write(out, take);
        }
        run++;
    }
    return out;
}

char *text_write(char *out, uint8_t section, uint8_t text, uint16_t value)
{
    const ROM uint8_t *codes = text_runs[section][text / TEXT_RUN];
    for (text %= TEXT_RUN; text > 0;) {
        text -= *codes++ >= text_first_final;
    }
    uint8_t second_halves[TEXT_DEEPEST_PAIR];
    for (uint8_t *next = second_halves;;) {
        uint8_t code = next > second_halves ? *--next : *codes++;
        if (code == TEXT_END) {
            return out;
        }
        while (code >= text_letter_count) {
            const ROM uint8_t *pair = text_pairs[code - text_letter_count];
            code = pair[0];
            *next++ = pair[1];
        }
        char letter = text_letters[code];
        if (letter == '#') {
            out = decimal_write(out, value);
        } else if (letter == '@') {
            out = write_takes(out, value);
        } else {
            *out++ = letter;
        }
    }
}
