// For the AVR: walks an array of ROM structs as avr-gcc 14 and 16 miscompile at
// plain -Os, and prints which is the largest. See base/rom.h.
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdbool.h>

#include "base/rom.h"

struct box {
    uint8_t label[3];
    uint8_t width;
    uint8_t size;
    struct lid {
        uint8_t bytes[3];
    } lid;
};

const ROM struct box boxes[] = {
    {{'a'}, 5, 1, {{1}}}, {{'b'}, 5, 7, {{1}}}, {{'c'}, 5, 3, {{1}}}};
volatile uint8_t box_count = COUNT_OF(boxes);

NOINLINE bool closes(const struct lid *lid, uint8_t size)
{
    return lid->bytes[0] && size == 7;
}

NOINLINE const ROM struct box *largest_that_closes(uint8_t width)
{
    const ROM struct box *found = ROM_NULL;
    const ROM struct box *box = boxes;
    for (uint8_t left = box_count; left > 0; left--, box++) {
        struct lid lid = box->lid;
        if (width <= box->width &&
            (found == ROM_NULL || box->size > found->size) &&
            closes(&lid, box->size)) {
            found = box;
        }
    }
    return found;
}

static void print(char letter)
{
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = letter;
}

int main(void)
{
    const ROM struct box *found = largest_that_closes(box_count);
    UCSR0B = _BV(TXEN0);
    print('=');
    print(found == ROM_NULL ? '?' : found->label[0]);
    print('\n');
    sleep_mode(); // with interrupts off, which ends the simulation
}
