// A 128x64 OLED, with an SSD1306 or an SH1106. Each step draws one page, and
// sends those stretches of it whose checksum has changed. In between,
// everything is slowly sent again, because nothing tells us when noise has
// upset it.
#include <string.h>
#include <util/crc16.h>

#include "../display/pixel_picture.h"
#include "display.h"
#include "frame.h"
#include "oled_bus.h"
#include "wiring.h"

#ifndef BOARD_OLED_IS_SH1106
#define BOARD_OLED_IS_SH1106 false
#endif

enum { STRETCH = 16, STRETCHES = CANVAS_WIDTH / STRETCH };
enum { FRAMES_BETWEEN_REPAIRS = 500 / FRAME_MS * (16000000 / F_CPU) };

enum PACKED command {
    COLUMN_LOW = 0x00,
    COLUMN_HIGH = 0x10,
    STOP_SCROLLING = 0x2E,
    CONTRAST = 0x81,
    CHARGE_PUMP = 0x8D,
    DISPLAY_OFF = 0xAE,
    DISPLAY_ON = 0xAF,
    PAGE = 0xB0,
};

enum { DIM_CONTRAST = 0x01, PUMP_OFF = 0x10 };

// An SH1106 has 132 columns, and shows the middle 128.
enum { FIRST_COLUMN = BOARD_OLED_IS_SH1106 ? 2 : 0 };

// The remap acts only on what is written after it, so this goes before any
// page. Arduboy uploaders adjust the contrast by finding its first 13 bytes.
// clang-format off
static const ROM uint8_t set_up[] = {
    0xD5, 0xF0,             // the fastest clock
#if !BOARD_OLED_IS_SH1106   // whose pump follows the display
    CHARGE_PUMP, 0x14,
#endif
    0xA1, 0xC8,             // remap columns and rows: the right way up
    CONTRAST, 0xCF,
    0xD9, 0xF1,             // precharge
#if !BOARD_OLED_IS_SH1106   // which addresses only by pages
    DISPLAY_ON, 0x20, 0x00, // there to be found: see send_set_up()
    0x20, 0x02,             // addressing by pages
#endif
    0xA8, 0x3F, 0xD3, 0x00, 0x40, // 64 rows, with no offset
    0xDA, 0x12, 0xA4, 0xA6,       // the usual wiring; white on black
};
// clang-format on

enum PACKED light { LIGHT_UNKNOWN, LIGHT_OFF, LIGHT_DIM, LIGHT_FULL };

static struct view shown; // with its phase in place of its age, to compare
static uint16_t age;

// With the CRC alone, one change in 65,536 would be missed: every few thousand
// keys.
static struct checksum {
    uint16_t crc;
    uint8_t sum;
} checksums[PAGE_COUNT][STRETCHES];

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
    x += FIRST_COLUMN;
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

static void send_set_up(bool is_dim)
{
    for (uint8_t i = 0; i < sizeof set_up; i++) {
        if (set_up[i] == DISPLAY_ON) {
            i += 3;
        }
        send_byte(is_dim && i > 0 && set_up[i - 1] == CONTRAST ? DIM_CONTRAST
                                                               : set_up[i]);
    }
}

static void send_light(enum light light)
{
    oled.light = light;
    oled_bus_begin(false);
    if (light != LIGHT_OFF) {
        send_set_up(light == LIGHT_DIM);
    }
    send_byte(light == LIGHT_OFF ? DISPLAY_OFF : DISPLAY_ON);
    if (light == LIGHT_OFF && !BOARD_OLED_IS_SH1106) {
        send_byte(CHARGE_PUMP);
        send_byte(PUMP_OFF);
    }
    end_transfer();
}

// The display stays dark until every page has been sent.
static enum warning attach(void)
{
    enum warning warning = oled_bus_recover();
    oled.is_attached = warning == WARNING_NONE;
    if (oled.is_attached) {
        oled_bus_begin(false);
        send_byte(DISPLAY_OFF);
        if (!BOARD_OLED_IS_SH1106) {
            send_byte(STOP_SCROLLING); // only here, for it spoils the memory
        }
        send_set_up(false);
        end_transfer();
    }
    oled.light = LIGHT_UNKNOWN;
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
    if (memcmp(&facts, &shown, sizeof facts) != 0) {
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
    if (is_unknown && !BOARD_OLED_IS_SH1106) {
        // It may be an SH1106 all the same, which shows two columns more on the
        // right. An SSD1306 wraps round to columns that are blank.
        const uint8_t blank[4] = {0};
        send_columns(page, CANVAS_RIGHT, blank, sizeof blank);
    }
    struct checksum *stored = checksums[page];
    const uint8_t *column = columns;
    uint8_t changed = 0; // columns, just before `x`
    for (uint8_t x = 0; x <= CANVAS_WIDTH && oled.is_attached; x += STRETCH) {
        if (x < CANVAS_WIDTH) {
            uint16_t crc = 0;
            uint8_t sum = 0;
            for (uint8_t left = STRETCH; left > 0; left--) {
                uint8_t dots = *column++;
                if (dots != 0 || crc != 0) { // most of a picture is blank
                    crc = _crc_ccitt_update(crc, dots);
                    sum += dots;
                }
            }
            bool is_new =
                is_unknown || crc != stored->crc || sum != stored->sum;
            *stored++ = (struct checksum){crc, sum};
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
    enum light light = shown.layout == LAYOUT_DARK ? LIGHT_OFF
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
    } else if (oled.light != light) {
        send_light(light);
    } else if (oled.unknown_pages != 0) {
        update_page(oled.repaired_page);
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
    if (oled.unknown_pages == 0 && shown.layout != LAYOUT_DARK) {
        oled.repaired_page = (oled.repaired_page + 1U) % PAGE_COUNT;
        oled.unknown_pages = (uint8_t)(1 << oled.repaired_page);
        oled.light = LIGHT_UNKNOWN;
    }
    return WARNING_NONE;
}

void display_scan(void)
{
}
