// The keys of a keypad shield: a resistor ladder on one analog pin.
#include <util/delay.h>

#include "../view/device.h"
#include "gpio.h"
#include "keypad.h"

enum { NOISE = 4, SETTLING_US = 1000 };

_Static_assert(PIN_PORT(PIN_KEY_LADDER) == PIN_PORT(ARDUINO_A0),
               "the ladder needs an analog pin");

const bool device_has_back_key = false;

static uint8_t level;

void keypad_start(void)
{
    gpio_make_input(PIN_KEY_LADDER, false);
    DIDR0 = _BV(PIN_BIT(PIN_KEY_LADDER));

    // Free-running, so a sample costs one read. The ADC's clock is 250 kHz
    // (52 us a result), which the datasheet allows below 10 bits; we use 8.
    ADMUX = _BV(REFS0) | _BV(ADLAR) | PIN_BIT(PIN_KEY_LADDER);
    ADCSRB = 0;
    ADCSRA = _BV(ADEN) | _BV(ADSC) | _BV(ADATE) | _BV(ADPS2) |
             (F_CPU > 8000000 ? _BV(ADPS1) : _BV(ADPS0));

    // The first result after a change of reference may be wrong, and AREF's
    // capacitor has yet to charge.
    _delay_us(SETTLING_US);
}

uint8_t keypad_read(void)
{
    level = ADCH;
    return level;
}

bool keypad_has_changed(void)
{
    uint8_t now = ADCH;
    return (uint8_t)(now > level ? now - level : level - now) > NOISE;
}
