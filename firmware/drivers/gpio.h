// Pins by their role. With a constant pin each call is one instruction, and so
// atomic, except on the ATmega2560's ports H to L, which no interrupt touches.
#pragma once

#include <avr/io.h>
#include <stdbool.h>

#include "wiring.h"

#define GPIO_INLINE static inline __attribute__((always_inline))

enum { GPIO_PIN, GPIO_DDR, GPIO_PORT };

#define GPIO_REGISTER(pin, which)                                              \
    _SFR_MEM8(PORT_ADDRESS(PIN_PORT(pin)) + (which))

GPIO_INLINE void gpio_set_bit(uint8_t pin, uint8_t which, bool is_set)
{
    if (is_set) {
        GPIO_REGISTER(pin, which) |= (uint8_t)_BV(PIN_BIT(pin));
    } else {
        GPIO_REGISTER(pin, which) &= (uint8_t)~_BV(PIN_BIT(pin));
    }
}

GPIO_INLINE bool gpio_read(uint8_t pin)
{
    return GPIO_REGISTER(pin, GPIO_PIN) & _BV(PIN_BIT(pin));
}

GPIO_INLINE void gpio_write(uint8_t pin, bool is_high)
{
    gpio_set_bit(pin, GPIO_PORT, is_high);
}

GPIO_INLINE void gpio_make_output(uint8_t pin, bool is_high)
{
    gpio_write(pin, is_high);
    gpio_set_bit(pin, GPIO_DDR, true);
}

GPIO_INLINE void gpio_make_input(uint8_t pin, bool has_pull_up)
{
    gpio_set_bit(pin, GPIO_DDR, false);
    gpio_write(pin, has_pull_up);
}
