// An 8x8 matrix on a MAX7219. A new picture is written whole, and one register
// again on every frame, so a glitch or a dip in the supply heals in 0.4 s.
#include <string.h>

#include "../display/matrix_picture.h"
#include "display.h"
#include "gpio.h"

enum PACKED max7219_register {
    FIRST_DIGIT = 0x01,
    DECODE_MODE = 0x09,
    INTENSITY = 0x0A,
    SCAN_LIMIT = 0x0B,
    IS_RUNNING = 0x0C,
    DISPLAY_TEST = 0x0F,
};

// 5/32 duty: 53 mA with every LED lit, where the full 31/32 takes 330 mA.
enum { BRIGHTNESS = 2 };

// The order of the start: the test overrides all, and running comes last.
static const ROM struct {
    uint8_t address;
    uint8_t value;
} controls[] = {
    {DISPLAY_TEST, 0},
    {DECODE_MODE, 0},
    {INTENSITY, BRIGHTNESS},
};

enum {
    FIRST_PICTURE_ITEM = COUNT_OF(controls),
    RUNNING_ITEM = FIRST_PICTURE_ITEM + MATRIX_SIZE,
};

static uint8_t rows[MATRIX_SIZE];
static bool is_lit;
static uint8_t wiring;
static uint8_t next_refresh;

// By hand, so that any three pins will do. An instruction takes 62 ns or more,
// and the chip asks for 50.
static void shift_out(uint8_t byte)
{
    for (uint8_t left = 8; left > 0; left--, byte <<= 1) {
        gpio_write(PIN_MATRIX_CLK, false);
        gpio_write(PIN_MATRIX_DIN, byte & 0x80);
        gpio_write(PIN_MATRIX_CLK, true);
    }
}

static void write_register(uint8_t address, uint8_t value)
{
    gpio_write(PIN_MATRIX_CS, false);
    shift_out(address);
    shift_out(value);
    gpio_write(PIN_MATRIX_CS, true);
}

static void write_item(uint8_t item)
{
    if (item < FIRST_PICTURE_ITEM) {
        write_register(controls[item].address, controls[item].value);
    } else if (item < RUNNING_ITEM) {
        uint8_t digit = (uint8_t)(item - FIRST_PICTURE_ITEM);
        write_register((uint8_t)(FIRST_DIGIT + digit),
                       matrix_digit_bits(rows, digit, wiring));
    } else {
        // After a brown-out it would start on one digit, and overload that.
        write_register(SCAN_LIMIT, MATRIX_SIZE - 1);
        write_register(IS_RUNNING, is_lit);
    }
}

static void write_items(void)
{
    for (uint8_t item = 0; item <= RUNNING_ITEM; item++) {
        write_item(item);
    }
}

void display_start(void)
{
    gpio_make_output(PIN_MATRIX_CS, true);
    gpio_make_output(PIN_MATRIX_CLK, false);
    gpio_make_output(PIN_MATRIX_DIN, false);
    write_item(RUNNING_ITEM); // dark, whatever floating pins have told it
    write_items();
}

void display_show(const struct view *view)
{
    uint8_t before[MATRIX_SIZE];
    memcpy(before, rows, sizeof rows);
    matrix_picture_draw(view, rows);
    wiring = BOARD_MATRIX_WIRING ^ view->orientation;
    is_lit = view->layout != LAYOUT_DARK;
    if (view->age == 0 || !is_lit || memcmp(before, rows, sizeof rows) != 0) {
        write_items();
    }
}

enum display_work display_step(void)
{
    return DISPLAY_IS_DONE;
}

// Noise may have changed any register.
enum warning display_frame(void)
{
    write_item(next_refresh);
    next_refresh = next_refresh == RUNNING_ITEM ? 0 : next_refresh + 1;
    return WARNING_NONE;
}

void display_scan(void)
{
}
