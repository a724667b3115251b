// A 128x64 OLED. Each step draws one page, and sends those stretches of it
// whose checksum has changed. In between, everything is slowly sent again,
// because nothing tells us when noise has upset it. An SH1106 takes the same
// commands.
#include <string.h>
#include <util/crc16.h>

#include "../display/pixel_picture.h"
#include "display.h"
#include "frame.h"
#include "oled_bus.h"

enum { STRETCH = 16, STRETCHES = CANVAS_WIDTH / STRETCH };
enum { FRAMES_BETWEEN_REPAIRS = 500 / FRAME_MS };

enum PACKED command {
    COLUMN_LOW = 0x00,
    COLUMN_HIGH = 0x10,
    ADDRESSING = 0x20,
    CONTRAST = 0x81,
    CHARGE_PUMP = 0x8D,
    DISPLAY_OFF = 0xAE,
    DISPLAY_ON = 0xAF,
    PAGE = 0xB0,
};

enum { DIM_CONTRAST = 0x01, PUMP_OFF = 0x10, BY_PAGES = 0x02 };

// Arduboy uploaders adjust the contrast by finding the first 13 bytes.
static const ROM uint8_t set_up[] = {
    0xD5,       0xF0, CHARGE_PUMP, 0x14, // the fastest clock; the pump on
    0xA1,       0xC8, CONTRAST,    0xCF, // the right way up
    0xD9,       0xF1,                    // precharge
    DISPLAY_ON, 0x20, 0x00, // these three are only found, and never sent
    0x20,       0x02,       // addressing by pages, which is all an SH1106 has
    0xA8,       0x3F, 0xD3,        0x00,
    0x40, // 64 rows, with no offset
    0xDA,       0x12, 0xA4,        0xA6,
    0x2E, // the usual wiring; white on black; no scrolling
};

enum { UNSENT_FROM = 10, UNSENT_BYTES = 3 };

enum PACKED light { LIGHT_UNKNOWN, LIGHT_OFF, LIGHT_DIM, LIGHT_FULL };

static struct view shown; // with its phase in place of its age, to compare
static uint16_t age;
static uint16_t checksums[PAGE_COUNT][STRETCHES];

static struct {
    uint8_t next_page;     // PAGE_COUNT when the picture is whole
    uint8_t unknown_pages; // a bit for each that must be sent whatever it holds
    uint8_t repaired_page;
    uint8_t frames;
    enum light light;
    bool was_sought;
    bool is_attached;
    enum warning reported;
} oled;

static void send_byte(uint8_t byte)
{
    oled_bus_write(&byte, 1);
}

static void end_transfer(void)
{
    if (!oled_bus_end()) {
        oled.is_attached = false;
    }
}

static void send_columns(uint8_t page, uint8_t x, const uint8_t *columns,
                         uint8_t count)
{
    const uint8_t place[] = {PAGE | page, COLUMN_LOW + (x & 0x0F),
                             COLUMN_HIGH | x >> 4};
    oled_bus_begin(false);
    oled_bus_write(place, sizeof place);
    end_transfer();
    if (oled.is_attached) {
        oled_bus_begin(true);
        oled_bus_write(columns, count);
        end_transfer();
    }
}

static void send_light(enum light light)
{
    oled.light = light;
    oled_bus_begin(false);
    if (light == LIGHT_OFF) {
        const uint8_t off[] = {DISPLAY_OFF, CHARGE_PUMP, PUMP_OFF};
        oled_bus_write(off, sizeof off);
    } else {
        for (uint8_t i = 0; i < sizeof set_up; i++) {
            bool is_dimmed =
                light == LIGHT_DIM && i > 0 && set_up[i - 1] == CONTRAST;
            if ((uint8_t)(i - UNSENT_FROM) >= UNSENT_BYTES) {
                send_byte(is_dimmed ? DIM_CONTRAST : set_up[i]);
            }
        }
        send_byte(DISPLAY_ON);
    }
    end_transfer();
}

// The display stays dark until every page has been sent.
static enum warning attach(void)
{
    enum warning warning = oled_bus_recover();
    oled.is_attached = warning == WARNING_NONE;
    if (oled.is_attached) {
        send_light(LIGHT_OFF);
        oled_bus_begin(false);
        send_byte(ADDRESSING);
        send_byte(BY_PAGES);
        end_transfer();
    }
    oled.next_page = 0;
    oled.unknown_pages = UINT8_MAX;
    return warning;
}

void display_start(void)
{
    oled_bus_start();
}

void display_show(const struct view *view)
{
    struct view facts = *view;
    facts.age = pixel_picture_phase(view);
    // The rules and the start are held by address, and a change begins a
    // picture.
    if (view->age == 0 || memcmp(&facts, &shown, sizeof facts) != 0) {
        shown = facts;
        age = view->age;
        oled.next_page = 0;
    }
}

static void draw_page(uint8_t page, uint8_t *columns)
{
    uint16_t phase = shown.age;
    shown.age = age;
    pixel_picture_draw(&shown, page, columns);
    shown.age = phase;
}

static void update_page(uint8_t page)
{
    uint8_t columns[CANVAS_WIDTH];
    uint8_t page_bit = (uint8_t)(1 << page);
    bool is_unknown = oled.unknown_pages & page_bit;
    oled.unknown_pages &= (uint8_t)~page_bit;
    draw_page(page, columns);
    if (is_unknown) {
        // An SH1106 shows two columns more on the right. An SSD1306 wraps round
        // to the first two of these, which are blank.
        const uint8_t blank[4] = {0};
        send_columns(page, CANVAS_RIGHT, blank, sizeof blank);
    }
    uint16_t *stored = checksums[page];
    const uint8_t *column = columns;
    uint8_t changed = 0; // columns, just before `x`
    for (uint8_t x = 0; x <= CANVAS_WIDTH && oled.is_attached; x += STRETCH) {
        if (x < CANVAS_WIDTH) {
            uint16_t checksum = 0;
            for (uint8_t left = STRETCH; left > 0; left--) {
                uint8_t dots = *column++;
                if (dots != 0 || checksum != 0) { // most of a picture is blank
                    checksum = _crc_ccitt_update(checksum, dots);
                }
            }
            bool is_new = is_unknown || checksum != *stored;
            *stored++ = checksum;
            if (is_new) {
                changed += STRETCH;
                continue;
            }
        }
        if (changed > 0) {
            send_columns(page, x - changed, columns + x - changed, changed);
            changed = 0;
        }
    }
}

enum display_work display_step(void)
{
    enum light light = shown.screen == SCREEN_DARK ? LIGHT_OFF
                       : shown.is_idle             ? LIGHT_DIM
                                                   : LIGHT_FULL;
    if (!oled.was_sought) {
        oled.was_sought = true;
        attach();
    }
    if (!oled.is_attached) {
        return DISPLAY_IS_DONE;
    }
    if (oled.next_page < PAGE_COUNT) {
        update_page(oled.next_page++);
    } else if (oled.unknown_pages != 0) {
        update_page(oled.repaired_page);
    } else if (oled.light != light) {
        send_light(light);
    } else {
        return DISPLAY_IS_DONE;
    }
    return DISPLAY_STEP_AGAIN;
}

enum warning display_frame(void)
{
    if (++oled.frames < FRAMES_BETWEEN_REPAIRS) {
        return WARNING_NONE;
    }
    oled.frames = 0;
    if (!oled.is_attached) {
        enum warning before = oled.reported;
        oled.reported = attach();
        return oled.reported != before ? oled.reported : WARNING_NONE;
    }
    if (oled.unknown_pages == 0 && shown.screen != SCREEN_DARK) {
        oled.repaired_page = (oled.repaired_page + 1U) % PAGE_COUNT;
        oled.unknown_pages = (uint8_t)(1 << oled.repaired_page);
        oled.light = LIGHT_UNKNOWN;
    }
    return WARNING_NONE;
}

void display_scan(void)
{
}
