// A board on batteries, with buttons, and no power switch: it sleeps in
// power-down with everything off, and wakes on a pin change.
#include <avr/power.h>

#include "../drivers/gpio.h"
#include "../drivers/keypad.h"
#include "../drivers/keypad_buttons.h"
#include "../drivers/nap.h"
#include "../view/key.h"
#include "clock.h"
#include "supply.h"
#include "uart.h"
#include "watchdog.h"

// The bandgap is 1.0 to 1.2 V from chip to chip, so the warning comes between
// 3.0 and 3.6 V: always before the brown-out reset, at 2.9 V or less.
enum { BANDGAP_MV = 1100, LOW_BATTERY_MV = 3300, BANDGAP_CHANNEL = 0x0E };

// One measurement a minute. The bandgap gets a frame to settle, and the ADC is
// on only for these.
enum {
    SWITCH_ON_FRAME = 4,
    CONVERT_FRAME,
    READ_FRAME,
    FRAMES_A_ROUND = 60000 / FRAME_MS
};

#define ADC_CLOCK (_BV(ADPS2) | _BV(ADPS1) | _BV(ADPS0))

_Static_assert(CHIP_PIN_CHANGE_PORTS == 3, "a battery needs an ATmega328P");

// PCMSK0 to PCMSK2 serve ports B to D.
#define PIN_CHANGE_MASK(pin)                                                   \
    ((&PCMSK0)[PIN_PORT(pin) - PIN_PORT(PIN_ID('B', 0))])

#define PIN_SDA optional_pin("I2C_SDA")
#define PIN_SCL optional_pin("I2C_SCL")

static uint16_t frame;
static uint8_t stuck; // the keys that were down when the board fell asleep

// A pin that is back at its old level when the crystal has restarted wakes the
// chip without any interrupt, so nothing may depend on these.
EMPTY_INTERRUPT(PCINT0_vect)
EMPTY_INTERRUPT(PCINT1_vect)
EMPTY_INTERRUPT(PCINT2_vect)

GPIO_INLINE bool is_wired(uint8_t pin)
{
#define IS_THIS_PIN(role, name) || pin == PIN_##role
    return false WIRED_PINS(IS_THIS_PIN);
}

static void switch_adc_off(void)
{
    ADCSRA = 0;
    power_adc_disable();
}

void supply_start(void)
{
    PCICR = 0;
    ACSR = _BV(ACD);
    switch_adc_off();
    power_spi_disable();
    if (PIN_SDA == NO_PIN) {
        power_twi_disable();
    }
    power_timer1_disable();
    // A floating input draws current. Low also keeps the LED on D13 dark.
#define GROUND_IF_SPARE(name, port, bit)                                       \
    if (!is_wired(ARDUINO_##name) && ARDUINO_##name != ARDUINO_D0) {           \
        gpio_make_output(ARDUINO_##name, false);                               \
    }
    ARDUINO_PINS(GROUND_IF_SPARE)
    // cppcheck-suppress knownConditionTrueFalse ; it differs by board
    if (!is_wired(ARDUINO_D0)) { // a serial adapter drives it high
        gpio_make_input(ARDUINO_D0, true);
    }
}

// A module pulls the bus up to its own 3.3 V, into which ours would leak.
static void pull_bus_up(bool is_on)
{
    if (PIN_SDA != NO_PIN) {
        gpio_make_input(PIN_SDA, is_on);
        gpio_make_input(PIN_SCL, is_on);
    }
}

enum warning supply_frame(void)
{
    if (buttons_down() != stuck) {
        uart_suspect_gap(false); // it was a key that woke us
    }
    frame = frame < FRAMES_A_ROUND ? frame + 1 : 0;
    if (frame == SWITCH_ON_FRAME) {
        power_adc_enable();
        ADMUX = _BV(REFS0) | BANDGAP_CHANNEL;
        ADCSRA = _BV(ADEN) | _BV(ADSC) | ADC_CLOCK; // this result is not used
    } else if (frame == CONVERT_FRAME) {
        ADCSRA = _BV(ADEN) | _BV(ADSC) | ADC_CLOCK;
    } else if (frame == READ_FRAME) {
        bool is_low = ADC > 1024UL * BANDGAP_MV / LOW_BATTERY_MV;
        switch_adc_off();
        return is_low ? WARNING_BATTERY_LOW : WARNING_NONE;
    }
    return WARNING_NONE;
}

// A button that is stuck down would drain the battery through its pull-up, so
// its pin is driven low.
GPIO_INLINE void prepare_pin(uint8_t pin, bool is_stuck)
{
    if (is_stuck) {
        gpio_make_output(pin, false);
    } else {
        PIN_CHANGE_MASK(pin) |= (uint8_t)_BV(PIN_BIT(pin));
    }
}

static void power_down(void)
{
    PCMSK0 = PCMSK1 = PCMSK2 = 0;
#define PREPARE(key) prepare_pin(PIN_BUTTON_##key, stuck &_BV(KEY_##key));
    BUTTONS(PREPARE)
#ifndef NO_CONSOLE
    prepare_pin(PIN_CONSOLE_RX, false);
#endif
    PCIFR = PCICR = _BV(PCIE0) | _BV(PCIE1) | _BV(PCIE2);
    if (!keypad_has_changed() && !uart_has_input()) {
        set_sleep_mode(SLEEP_MODE_PWR_DOWN);
        sleep_bod_disable(); // lasts for three cycles
        nap();
        nap_start();
    }
    PCICR = 0;
    keypad_start();
}

void supply_sleep(void)
{
    stuck = buttons_down();
    cli();
    clock_stop();
    switch_adc_off();
    pull_bus_up(false);
    // Only a look, once a second, can tell that a stuck button has come free.
    do {
        if (stuck) {
            watchdog_set_alarm();
        } else {
            watchdog_stop();
        }
        power_down();
    } while (stuck && watchdog_alarm_rang() && !keypad_has_changed());

    // If it was the console, its first bytes found the UART without a clock.
    uart_suspect_gap(true);
    pull_bus_up(true);
    frame = 0;
    watchdog_start();
    clock_start();
    sei();
}
