// An HD44780 on six pins, with R/W grounded: there is no busy flag to read.
#include <util/delay.h>

#include "gpio.h"
#include "lcd_bus.h"
#include "stopwatch.h"

// The slowest chip (190 kHz) needs 60.5 us, its address update included.
enum { INSTRUCTION_US = 62 };

#define PIN_LIGHT optional_pin("LCD_LIGHT")

static uint16_t written_at;

void lcd_bus_start(void)
{
    gpio_make_output(PIN_LCD_E, false);
    gpio_make_output(PIN_LCD_RS, false);
    gpio_make_output(PIN_LCD_D4, false);
    gpio_make_output(PIN_LCD_D5, false);
    gpio_make_output(PIN_LCD_D6, false);
    gpio_make_output(PIN_LCD_D7, false);
    if (PIN_LIGHT != NO_PIN) {
        gpio_make_input(PIN_LIGHT, false);
    }
}

enum lcd_bus_state lcd_bus_poll(void)
{
    return LCD_BUS_READY;
}

void lcd_bus_release(void)
{
}

// To the limits for a 2.7 V supply: E high for 450 ns, in a cycle of 1000.
// Waiting before a write, and not after it, lets the caller work meanwhile.
static void strobe(uint8_t high_nibble)
{
    gpio_write(PIN_LCD_D4, high_nibble & 0x10);
    gpio_write(PIN_LCD_D5, high_nibble & 0x20);
    gpio_write(PIN_LCD_D6, high_nibble & 0x40);
    gpio_write(PIN_LCD_D7, high_nibble & 0x80);
    while (stopwatch_since(written_at) < STOPWATCH_US(INSTRUCTION_US)) {
    }
    gpio_write(PIN_LCD_E, true);
    _delay_us(0.5);
    gpio_write(PIN_LCD_E, false);
}

void lcd_bus_nibble(uint8_t high_nibble)
{
    gpio_write(PIN_LCD_RS, false);
    strobe(high_nibble);
    written_at = stopwatch_now();
}

void lcd_bus_byte(bool is_data, uint8_t byte)
{
    gpio_write(PIN_LCD_RS, is_data);
    strobe(byte);
    strobe((uint8_t)(byte << 4));
    written_at = stopwatch_now();
}

// On many shields this pin goes straight to a transistor's base, and driving it
// high is a short circuit. Its PORT bit stays 0: input is on, output is off.
void lcd_bus_light(bool is_on)
{
    if (PIN_LIGHT != NO_PIN) {
        gpio_set_bit(PIN_LIGHT, GPIO_DDR, !is_on);
    }
}

enum warning lcd_bus_frame(void)
{
    return WARNING_NONE;
}
