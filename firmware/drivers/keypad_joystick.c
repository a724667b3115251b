// A thumb stick for the five keys: two potentiometers, and a button under them.
#include <util/delay.h>

#include "../view/device.h"
#include "../view/key.h"
#include "gpio.h"
#include "keypad.h"

// In the ADC's top eight bits, from the centre. A spring that is let go swings
// past the centre, but not half way.
enum { PUSHED = 64, RELEASED = 32, MIDDLE = 128, SETTLING_US = 1000 };
enum { X, Y };

_Static_assert(PIN_PORT(PIN_JOYSTICK_VRX) == PIN_PORT(ARDUINO_A0) &&
                   PIN_PORT(PIN_JOYSTICK_VRY) == PIN_PORT(ARDUINO_A0),
               "the stick needs two analog pins");

const bool device_has_back_key = false;

static struct {
    uint8_t centres[2];
    int16_t tilts[2];
    uint8_t axis; // that is being converted
    uint8_t seen; // at the last conversion
    uint8_t down; // at the last two, which outlast a spike
    uint8_t told;
} stick;

static void convert(uint8_t axis)
{
    stick.axis = axis;
    ADMUX = _BV(REFS0) | _BV(ADLAR) |
            (axis == X ? PIN_BIT(PIN_JOYSTICK_VRX) : PIN_BIT(PIN_JOYSTICK_VRY));
    ADCSRA = _BV(ADEN) | _BV(ADSC) | _BV(ADPS2) | _BV(ADPS1) | _BV(ADPS0);
}

// A push keeps its key until the stick is back, so a diagonal gives only one.
static uint8_t arrow_down(void)
{
    int16_t x = __builtin_abs(stick.tilts[X]),
            y = __builtin_abs(stick.tilts[Y]);
    uint8_t arrow = stick.down & (uint8_t)~_BV(KEY_SELECT);
    if (x < RELEASED && y < RELEASED) {
        return 0;
    }
    if (arrow != 0 || (x < PUSHED && y < PUSHED)) {
        return arrow;
    }
    return x > y ? (stick.tilts[X] < 0 ? _BV(KEY_LEFT) : _BV(KEY_RIGHT))
                 : (stick.tilts[Y] < 0 ? _BV(KEY_UP) : _BV(KEY_DOWN));
}

static void poll(void)
{
    if (ADCSRA & _BV(ADSC)) {
        return;
    }
    stick.tilts[stick.axis] = ADCH - stick.centres[stick.axis];
    convert(!stick.axis);
    // A thumb that presses the stick also tilts it.
    uint8_t keys = gpio_read(PIN_JOYSTICK_SW) ? arrow_down() : _BV(KEY_SELECT);
    if (keys == stick.seen) {
        stick.down = keys;
    }
    stick.seen = keys;
}

void keypad_start(void)
{
    gpio_make_input(PIN_JOYSTICK_SW, true);
    DIDR0 = _BV(PIN_BIT(PIN_JOYSTICK_VRX)) | _BV(PIN_BIT(PIN_JOYSTICK_VRY));
    convert(X); // the first result after a change of reference may be wrong
    for (uint8_t step = 0; step < 4; step++) {
        _delay_us(SETTLING_US);
        // A stick that is being pushed says nothing of its centre.
        stick.centres[stick.axis] =
            __builtin_abs(ADCH - MIDDLE) < RELEASED ? ADCH : MIDDLE;
        poll();
    }
}

uint8_t keypad_read(void)
{
    poll();
    stick.told = stick.down;
    return stick.told;
}

bool keypad_has_changed(void)
{
    poll();
    return stick.down != stick.told;
}
