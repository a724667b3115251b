#include "keypad_buttons.h"

#include <util/delay.h>

#include "../view/device.h"
#include "../view/key.h"
#include "gpio.h"
#include "keypad.h"

enum { PULL_UP_RISE_US = 50 }; // 50 kilohm, and wires of up to 300 pF

// Four equal samples outlast a spike of 100 us.
enum { CONFIRMATIONS = 3, SAMPLE_SPACING_US = 55 };

#define PIN_BACK optional_pin("BUTTON_BACK")
#define IS_BACK(role, name) || __builtin_strcmp(#role, "BUTTON_BACK") == 0

const bool device_has_back_key = false BOARD_PINS(IS_BACK);

static uint8_t down;

static uint8_t sample(void)
{
    uint8_t keys = _BV(KEY_COUNT) - 1;
#define SAMPLE(key)                                                            \
    if (gpio_read(PIN_BUTTON_##key)) {                                         \
        keys &= (uint8_t)~_BV(KEY_##key);                                      \
    }
    BUTTONS(SAMPLE)
    if (device_has_back_key && !gpio_read(PIN_BACK)) {
        keys |= _BV(KEY_BACK);
    }
    return keys;
}

void keypad_start(void)
{
#define PULL_UP(key) gpio_make_input(PIN_BUTTON_##key, true);
    BUTTONS(PULL_UP)
    if (device_has_back_key) {
        gpio_make_input(PIN_BACK, true);
    }
    _delay_us(PULL_UP_RISE_US);
}

uint8_t keypad_read(void)
{
    uint8_t keys = sample();
    for (uint8_t left = CONFIRMATIONS; left > 0 && keys != down; left--) {
        _delay_us(SAMPLE_SPACING_US);
        if (sample() != keys) {
            return down;
        }
    }
    down = keys;
    return down;
}

bool keypad_has_changed(void)
{
    return sample() != down;
}

uint8_t buttons_down(void)
{
    return down;
}
