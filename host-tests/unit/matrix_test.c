#include "display/matrix_picture.h"
#include "simulator/max7219_model.h"
#include "support/suite.h"

static void each_wiring_of_the_matrix_shows_the_same_picture(void **)
{
    static const uint8_t letter_f[MATRIX_SIZE] = {0xFE, 0x80, 0xF8, 0x80,
                                                  0x80, 0x80, 0,    0};
    for (uint8_t wiring = 0; wiring < 8; wiring++) {
        struct max7219 chip = {
            .registers = {[MAX7219_SCAN_LIMIT] = 7, [MAX7219_RUNNING] = 1}};
        for (uint8_t digit = 0; digit < MATRIX_SIZE; digit++) {
            chip.registers[MAX7219_DIGIT_0 + digit] =
                matrix_digit_bits(letter_f, digit, wiring);
        }
        for (int led = 0; led < 64; led++) {
            assert_int_equal(max7219_is_lit(&chip, wiring, led / 8, led % 8),
                             letter_f[led / 8] >> (7 - led % 8) & 1);
        }
    }
}

SUITE(matrix, TEST(each_wiring_of_the_matrix_shows_the_same_picture))
