// An HD44780 behind a PCF8574 backpack, at any of its addresses. A nibble is
// two bytes on the bus, 180 us, which outlasts any short instruction.
#include "i2c.h"
#include "lcd_bus.h"

// The usual wiring.
enum {
    LINE_RS = 0x01,
    LINE_READ = 0x02,
    LINE_E = 0x04,
    LINE_LIGHT = 0x08,
    DATA_LINES = 0xF0,
};

enum { BUS_KHZ = 100, ADDRESS_COUNT = 16, FRAMES_BETWEEN_SEARCHES = 16 };

static struct {
    uint8_t address;
    uint8_t lines; // RS and the light, as last sent
    uint8_t tried; // addresses, in this search
    uint8_t frames_to_wait;
    enum warning finding; // why this search has failed so far
    enum warning warning;
    enum warning reported;
    bool is_attached;
} backpack;

static void put(uint8_t lines)
{
    backpack.is_attached =
        backpack.is_attached &&
        (i2c_is_open() || i2c_begin_write(backpack.address)) &&
        i2c_write(lines);
}

// Sets the expander's outputs, and returns what its pins then read. A device
// that does not read its control lines back is none, and is let go.
static uint8_t exchange(uint8_t lines)
{
    put(lines);
    uint8_t pins = (uint8_t)i2c_read(backpack.address);
    i2c_end();
    if ((pins ^ lines) & (LINE_RS | LINE_READ | LINE_E)) {
        backpack.is_attached = false;
    }
    return pins;
}

// Sensors, OLEDs and other expanders share these addresses. Only behind a
// backpack does something pull the data lines low when asked for the busy flag
// and the address, which are never all ones.
static bool drives_an_lcd(void)
{
    enum { ASKING = DATA_LINES | LINE_LIGHT | LINE_READ };
    // All outputs are high from power-on. E falls first, and by itself.
    exchange((uint8_t)~LINE_E);
    uint8_t data = DATA_LINES;
    for (uint8_t nibble = 0; nibble < 2; nibble++) {
        put(ASKING);
        data &= exchange(ASKING | LINE_E);
    }
    put(ASKING);
    // Any other expander is left as it powers up, so that no relay stays on.
    put(backpack.lines = data != DATA_LINES ? LINE_LIGHT : UINT8_MAX);
    return backpack.is_attached && data != DATA_LINES;
}

static void end_search(enum warning warning)
{
    backpack.warning = warning;
    backpack.finding = WARNING_NO_BACKPACK;
    backpack.tried = 0;
    if (warning != WARNING_NONE) {
        backpack.frames_to_wait = FRAMES_BETWEEN_SEARCHES;
    }
}

// 0x27 and 0x3F come first, which are those of a backpack as sold.
static void try_next_address(void)
{
    uint8_t attempt = backpack.tried++;
    backpack.address =
        (uint8_t)((attempt % 2 == 0 ? 0x27 : 0x3F) - attempt / 2);
    if (!i2c_reset(BUS_KHZ)) {
        end_search(WARNING_BUS_STUCK);
        return;
    }
    if (i2c_begin_write(backpack.address)) {
        backpack.finding = WARNING_NOT_AN_LCD;
        backpack.is_attached = true;
        backpack.is_attached = drives_an_lcd();
    }
    i2c_end();
    if (backpack.is_attached) {
        end_search(WARNING_NONE);
    } else if (backpack.tried == ADDRESS_COUNT) {
        end_search(backpack.finding);
    }
}

void lcd_bus_start(void)
{
    end_search(WARNING_NONE);
}

enum lcd_bus_state lcd_bus_poll(void)
{
    if (backpack.is_attached) {
        return LCD_BUS_READY;
    }
    if (backpack.frames_to_wait > 0) {
        return LCD_BUS_NO_LCD;
    }
    try_next_address();
    return backpack.is_attached ? LCD_BUS_NEW_LCD : LCD_BUS_SEARCHING;
}

// RS must be steady before E rises, so a change takes a byte of its own.
static void set_line(uint8_t line, bool is_high)
{
    uint8_t lines =
        is_high ? backpack.lines | line : backpack.lines & (uint8_t)~line;
    if (lines != backpack.lines) {
        put(backpack.lines = lines);
    }
}

static void strobe(uint8_t high_nibble)
{
    uint8_t lines = (high_nibble & DATA_LINES) | backpack.lines;
    put(lines | LINE_E);
    put(lines);
}

void lcd_bus_nibble(uint8_t high_nibble)
{
    set_line(LINE_RS, false);
    strobe(high_nibble);
}

void lcd_bus_byte(bool is_data, uint8_t byte)
{
    set_line(LINE_RS, is_data);
    strobe(byte);
    strobe((uint8_t)(byte << 4));
}

void lcd_bus_light(bool is_on)
{
    set_line(LINE_LIGHT, is_on);
}

void lcd_bus_release(void)
{
    i2c_end();
}

enum warning lcd_bus_frame(void)
{
    if (backpack.frames_to_wait > 0) {
        backpack.frames_to_wait--;
    }
    if (backpack.warning == backpack.reported) {
        return WARNING_NONE;
    }
    backpack.reported = backpack.warning;
    return backpack.warning;
}
