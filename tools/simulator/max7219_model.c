#include "simulator/max7219_model.h"

#include "display/matrix_picture.h"
#include "simulator/chance.h"

void max7219_power_on(struct max7219 *chip, uint64_t *seed)
{
    // Floating pins may have clocked anything into it by the time we start.
    *chip = (struct max7219){.shifter = (uint16_t)chance_next(seed)};
    chance_fill(seed, chip->registers, MAX7219_ADDRESSES);
}

static const char *latch(struct max7219 *chip, uint64_t now)
{
    uint8_t address = chip->shifter >> 8 & 0x0F, value = (uint8_t)chip->shifter;
    int bits = chip->bits_since_load;
    chip->bits_since_load = 0;
    if (address != MAX7219_NO_OP && chip->registers[address] != value) {
        chip->registers[address] = value;
        chip->picture_changed_at = now;
    }
    if (bits == 0) {
        return nullptr; // a floating LOAD has been taken in hand
    }
    if (bits != 16) {
        return "MAX7219 loaded with other than 16 bits";
    }
    if (address > MAX7219_RUNNING && address < MAX7219_TEST) {
        return "MAX7219 has no such register";
    }
    return address == MAX7219_RUNNING && (value & 1) &&
                   (chip->registers[MAX7219_SCAN_LIMIT] & 7) < 3
               ? "MAX7219 started on three digits or fewer, which overloads "
                 "them"
               : nullptr;
}

const char *max7219_set_pins(struct max7219 *chip, uint64_t now, bool data,
                             bool clock, bool load)
{
    const char *violation = nullptr;
    if (clock && !chip->clock) { // whatever LOAD is
        chip->shifter = (uint16_t)(chip->shifter << 1 | data);
        chip->bits_since_load++;
    }
    if (load && !chip->load) {
        violation = latch(chip, now);
    }
    chip->clock = clock;
    chip->load = load;
    return violation;
}

bool max7219_is_lit(const struct max7219 *chip, int wiring, int row, int column)
{
    const uint8_t *registers = chip->registers;
    int y = wiring & MATRIX_MIRROR_ROWS ? 7 - row : row;
    int x = wiring & MATRIX_MIRROR_COLUMNS ? 7 - column : column;
    int digit = wiring & MATRIX_DIGITS_ARE_COLUMNS ? x : y;
    int segment = wiring & MATRIX_DIGITS_ARE_COLUMNS ? y : x;
    if (registers[MAX7219_TEST] & 1) {
        return true;
    }
    if (!(registers[MAX7219_RUNNING] & 1) ||
        digit > (registers[MAX7219_SCAN_LIMIT] & 7)) {
        return false;
    }
    // A decoded digit shows a 7-segment figure: any wrong pattern will do.
    bool is_decoded = registers[MAX7219_DECODE] >> digit & 1;
    return (registers[MAX7219_DIGIT_0 + digit] >> (7 - segment) & 1) !=
           is_decoded;
}

double max7219_milliamps(const struct max7219 *chip)
{
    int lit = 0;
    for (int led = 0; led < 64; led++) {
        lit += max7219_is_lit(chip, MATRIX_FC16, led / 8, led % 8);
    }
    int intensity = chip->registers[MAX7219_TEST] & 1
                        ? 15
                        : chip->registers[MAX7219_INTENSITY] & 15;
    return 330.0 * lit / 64 * (2 * intensity + 1) / 31;
}
