#include "i2c.h"

#include <avr/interrupt.h>
#include <util/delay.h>
#include <util/twi.h>

#include "../view/device.h"
#include "gpio.h"
#include "nap.h"

enum { HALF_BIT_US = 5, BITS_AND_ACK = 9, STOP_BITS = 4 };

// Other interrupts end a nap too: at most the UART's, the buzzer's and a tick
// within a byte.
enum { MOST_NAPS = 5 };

_Static_assert((int)PIN_I2C_SDA == (int)CHIP_SDA &&
                   (int)PIN_I2C_SCL == (int)CHIP_SCL,
               "I2C needs the chip's own pins: A4 and A5 of an ATmega328P");

static bool is_open;

// It only ends the nap. TWINT stays set, so the interrupt must go off.
ISR(TWI_vect)
{
    TWCR = _BV(TWEN);
}

// Returns the status, which is TW_NO_INFO if the step did not end.
static uint8_t run_step(uint8_t control)
{
    control |= _BV(TWINT) | _BV(TWEN);
    if (device_has_pixels) { // at 400 kHz a byte is over too soon for a nap
        TWCR = control;
        for (uint8_t left = UINT8_MAX; left > 0 && !(TWCR & _BV(TWINT));
             left--) {
        }
        return TW_STATUS;
    }
    cli();
    TWCR = control | _BV(TWIE);
    for (uint8_t left = MOST_NAPS; left > 0 && !(TWCR & _BV(TWINT)); left--) {
        nap();
    }
    sei();
    return TW_STATUS;
}

static uint8_t send(uint8_t byte)
{
    TWDR = byte;
    return run_step(0);
}

// Returns the status of the address.
static uint8_t begin(uint8_t address)
{
    uint8_t status = run_step(_BV(TWSTA));
    is_open = status == TW_START || status == TW_REP_START;
    return is_open ? send(address) : TW_NO_INFO;
}

bool i2c_reset(uint16_t kilohertz)
{
    TWCR = 0;
    is_open = false;

    // The pull-ups keep the lines high when no device brings its own.
    gpio_make_input(PIN_I2C_SDA, true);
    gpio_make_input(PIN_I2C_SCL, true);
    _delay_us(4 * HALF_BIT_US);
    for (uint8_t left = BITS_AND_ACK; left > 0 && !gpio_read(PIN_I2C_SDA);
         left--) {
        gpio_make_output(PIN_I2C_SCL, false);
        _delay_us(HALF_BIT_US);
        gpio_make_input(PIN_I2C_SCL, true);
        _delay_us(HALF_BIT_US);
    }

    TWSR &= TW_STATUS_MASK; // no prescaler
    TWBR = (uint8_t)(((uint16_t)(F_CPU / 1000) / kilohertz - 16) / 2);
    return gpio_read(PIN_I2C_SDA) && gpio_read(PIN_I2C_SCL);
}

bool i2c_begin_write(uint8_t device)
{
    return begin((uint8_t)(device << 1 | TW_WRITE)) == TW_MT_SLA_ACK;
}

bool i2c_write(uint8_t byte)
{
    return send(byte) == TW_MT_DATA_ACK;
}

int16_t i2c_read(uint8_t device)
{
    bool is_read = begin((uint8_t)(device << 1 | TW_READ)) == TW_MR_SLA_ACK &&
                   run_step(0) == TW_MR_DATA_NACK;
    return is_read ? TWDR : -1;
}

// A STOP raises no interrupt, and must be over before anything else begins.
void i2c_end(void)
{
    if (is_open) {
        is_open = false;
        TWCR = _BV(TWINT) | _BV(TWEN) | _BV(TWSTO);
        for (uint8_t left = STOP_BITS; left > 0 && (TWCR & _BV(TWSTO));
             left--) {
            _delay_us(2 * HALF_BIT_US);
        }
    }
}

bool i2c_is_open(void)
{
    return is_open;
}
