// An SSD1306 on I2C, at either of its two addresses.
#include "i2c.h"
#include "oled_bus.h"
#include "wiring.h"

// It cannot be asked what it is, so where another device has one of its
// addresses, the board must name the other.
#ifdef BOARD_OLED_ADDRESS
enum { FIRST_ADDRESS = BOARD_OLED_ADDRESS, LAST_ADDRESS = BOARD_OLED_ADDRESS };
#else
enum { FIRST_ADDRESS = 0x3C, LAST_ADDRESS = 0x3D };
#endif

enum { BUS_KHZ = 400 };
enum { COMMANDS_FOLLOW = 0x00, DATA_FOLLOWS = 0x40 };

static uint8_t address;
static bool is_answering;

// oled_bus_recover() sets the bus up, and finds the address.
void oled_bus_start(void)
{
}

void oled_bus_begin(bool is_data)
{
    is_answering = i2c_begin_write(address) &&
                   i2c_write(is_data ? DATA_FOLLOWS : COMMANDS_FOLLOW);
}

void oled_bus_write(const uint8_t *bytes, uint8_t count)
{
    for (; count > 0 && is_answering; count--) {
        is_answering = i2c_write(*bytes++);
    }
}

bool oled_bus_end(void)
{
    i2c_end();
    return is_answering;
}

enum warning oled_bus_recover(void)
{
    if (!i2c_reset(BUS_KHZ)) {
        return WARNING_BUS_STUCK;
    }
    for (address = FIRST_ADDRESS; address <= LAST_ADDRESS; address++) {
        is_answering = i2c_begin_write(address);
        if (oled_bus_end()) {
            return WARNING_NONE;
        }
    }
    return WARNING_NO_OLED;
}
