// A 16x2 HD44780. Each step is one write, of a cell that differs if there is
// one. In between, everything is slowly written again, because nothing tells us
// when noise has upset the LCD.
#include <string.h>

#include "display/lcd_picture.h"
#include "drivers/frame.h"
#include "drivers/hd44780_script.h"
#include "drivers/lcd_bus.h"
#include "drivers/screen.h"

enum { GLYPH_ADDRESS = 0x40, CELL_ADDRESS = 0x80, SECOND_ROW = 0x40 };

enum {
    PLACES = LCD_CELLS + LCD_GLYPH_SLOTS * LCD_GLYPH_ROWS, // cells, then glyphs
    NO_ADDRESS = 0,
    NO_GLYPH = 0xFF,
    FRAMES_BETWEEN_REPAIRS = 1500 / FRAME_MS,
};

static struct lcd_picture wanted;

static struct {
    char cells[LCD_CELLS];
    uint8_t glyphs[LCD_GLYPH_SLOTS];
    uint8_t address; // as the instruction that would set it
    bool is_lit;
} shown;

static struct {
    uint8_t compared; // places known to be right
    uint8_t refreshed;
    uint8_t refreshes_due;
    uint8_t frames;
    bool is_in_lull;
} lcd;

static void power_on(void)
{
    memset(shown.cells, ' ', sizeof shown.cells);
    memset(shown.glyphs, NO_GLYPH, sizeof shown.glyphs);
    shown.is_lit = true;
    lcd.compared = 0;
    script_begin_start();
}

void screen_introduce(struct device *parts)
{
    parts->has_words = true;
    parts->is_sluggish = true;
    parts->has_slow_bus = lcd_bus_is_slow;
}

void screen_start(void)
{
    lcd_bus_start();
    power_on();
}

void screen_show(const struct view *view)
{
    lcd_picture_draw(view, &wanted);
    lcd.compared = 0;
}

static uint8_t address_of(uint8_t place)
{
    if (place < LCD_COLUMNS) {
        return CELL_ADDRESS | place;
    }
    if (place < LCD_CELLS) {
        return (uint8_t)(CELL_ADDRESS + SECOND_ROW + place - LCD_COLUMNS);
    }
    return (uint8_t)(GLYPH_ADDRESS + place - LCD_CELLS);
}

// Sends the place's byte and returns true, or only its address.
static bool write_place(uint8_t place)
{
    uint8_t glyph_row = (uint8_t)(place - LCD_CELLS);
    uint8_t address = address_of(place);
    if (shown.address != address) {
        lcd_bus_byte(false, address);
        shown.address = address;
        return false;
    }
    if (place < LCD_CELLS) {
        shown.cells[place] = wanted.cells[place];
        lcd_bus_byte(true, (uint8_t)shown.cells[place]);
    } else {
        uint8_t glyph = wanted.glyphs[glyph_row / LCD_GLYPH_ROWS];
        lcd_bus_byte(true, lcd_glyphs[glyph][glyph_row % LCD_GLYPH_ROWS]);
    }
    shown.address = place == PLACES - 1 ? NO_ADDRESS : (uint8_t)(address + 1);
    return true;
}

static uint8_t slot_of(uint8_t place)
{
    return (uint8_t)(place - LCD_CELLS) / LCD_GLYPH_ROWS;
}

static bool find_difference(void)
{
    uint8_t place = lcd.compared;
    while (place < LCD_CELLS && shown.cells[place] == wanted.cells[place]) {
        place++;
    }
    while (place >= LCD_CELLS && place < PLACES &&
           shown.glyphs[slot_of(place)] == wanted.glyphs[slot_of(place)]) {
        place += LCD_GLYPH_ROWS;
    }
    lcd.compared = place;
    return place < PLACES;
}

static void write_difference(void)
{
    uint8_t place = lcd.compared;
    if (place > 0 && place < LCD_CELLS &&
        shown.address == address_of(place - 1)) {
        write_place(place - 1); // on I2C, cheaper than a new address
        return;
    }
    if (!write_place(place)) {
        return;
    }
    lcd.compared++;
    if (place >= LCD_CELLS) {
        bool is_whole = lcd.compared % LCD_GLYPH_ROWS == 0;
        uint8_t slot = slot_of(place);
        shown.glyphs[slot] = is_whole ? wanted.glyphs[slot] : NO_GLYPH;
    }
}

static void refresh(void)
{
    if (!write_place(lcd.refreshed)) {
        return;
    }
    lcd.refreshes_due--;
    if (++lcd.refreshed == PLACES) {
        lcd.refreshed = 0;
    }
}

// The LCD may be blocked only if the next key would still be shown in time.
static void run_script_step(void)
{
    uint8_t most = lcd_bus_is_slow ? REDRAW_FEW_CELLS : REDRAW_A_ROW;
    script_step(lcd.is_in_lull || wanted.next_redraw <= most);
    shown.address = NO_ADDRESS;
    lcd.is_in_lull &= script_has_steps();
}

static uint8_t step(void)
{
    bool has_difference = find_difference();
    bool has_work = has_difference || script_has_steps() ||
                    lcd.refreshes_due > 0 || shown.is_lit != wanted.is_lit;
    uint8_t bus = lcd_bus_poll();
    if (bus == LCD_BUS_NO_LCD) {
        return SCREEN_IS_DONE;
    }
    if (bus == LCD_BUS_SEARCHING) {
        return SCREEN_STEP_NEXT_TICK;
    }
    if (bus == LCD_BUS_NEW_LCD) {
        power_on();
    }
    enum script_wait wait = script_poll_wait();
    if (wait != WAIT_IS_OVER) {
        bool is_urgent = has_difference && wait == WAIT_ENDS_SOON;
        return is_urgent ? SCREEN_STEP_AGAIN : SCREEN_STEP_NEXT_TICK;
    }
    if (!has_work) {
        return SCREEN_IS_DONE;
    }

    if (script_must_go_on()) {
        run_script_step();
    } else if (has_difference) {
        write_difference();
    } else if (shown.is_lit != wanted.is_lit) {
        shown.is_lit = wanted.is_lit;
        lcd_bus_light(shown.is_lit);
    } else if (script_has_steps()) {
        run_script_step();
    } else {
        refresh();
    }
    return SCREEN_STEP_AGAIN;
}

uint8_t screen_step(void)
{
    uint8_t work = step();
    if (work != SCREEN_STEP_AGAIN) {
        lcd_bus_release();
    }
    return work;
}

uint8_t screen_frame(void)
{
    if (wanted.is_lit) {
        lcd.refreshes_due = lcd_bus_is_slow ? 1 : 2;
        if (++lcd.frames == FRAMES_BETWEEN_REPAIRS) {
            lcd.frames = 0;
            script_begin_repair();
        }
    }
    return lcd_bus_frame();
}

void screen_use_lull(void)
{
    lcd.is_in_lull = true;
    script_begin_repair();
}

void screen_scan(void)
{
}
