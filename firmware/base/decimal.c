#include "decimal.h"

#include "rom.h"

char *decimal_write(char *out, uint16_t number)
{
    // The AVR cannot divide: subtracting is several times faster.
    static const ROM uint16_t powers[] = {10, 100, 1000, 10000};
    uint8_t place = 0;
    while (place < COUNT_OF(powers) && number >= powers[place]) {
        place++;
    }
    while (place-- > 0) {
        char digit = '0';
        for (uint16_t power = powers[place]; number >= power; number -= power) {
            digit++;
        }
        *out++ = digit;
    }
    *out++ = (char)('0' + number);
    return out;
}
