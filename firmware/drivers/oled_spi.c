// An SSD1306 on the chip's SPI, at 8 MHz. It cannot answer, so nothing fails.
#include <util/delay.h>

#include "gpio.h"
#include "oled_bus.h"

enum { RESET_MS = 5 };

_Static_assert((int)PIN_OLED_SCK == (int)CHIP_SCK &&
                   (int)PIN_OLED_MOSI == (int)CHIP_MOSI,
               "SPI needs the chip's own pins");

void oled_bus_start(void)
{
    gpio_make_output(CHIP_SS, true); // as an input it could end master mode
    gpio_make_output(PIN_OLED_CS, true);
    gpio_make_output(PIN_OLED_DC, false);
    gpio_make_output(PIN_OLED_SCK, false);
    gpio_make_output(PIN_OLED_MOSI, false);
    SPCR = _BV(SPE) | _BV(MSTR);
    SPSR = _BV(SPI2X);
    gpio_make_output(PIN_OLED_RESET, false);
    _delay_ms(RESET_MS);
    gpio_write(PIN_OLED_RESET, true);
    _delay_ms(RESET_MS);
}

void oled_bus_begin(bool is_data)
{
    gpio_write(PIN_OLED_DC, is_data);
    gpio_write(PIN_OLED_CS, false);
}

void oled_bus_write(const uint8_t *bytes, uint8_t count)
{
    SPDR = *bytes++;
    while (--count > 0) {
        uint8_t next = *bytes++; // fetched while the last is on its way
        loop_until_bit_is_set(SPSR, SPIF);
        SPDR = next;
    }
    loop_until_bit_is_set(SPSR, SPIF);
}

bool oled_bus_end(void)
{
    gpio_write(PIN_OLED_CS, true);
    return true;
}

enum warning oled_bus_recover(void)
{
    return WARNING_NONE;
}
