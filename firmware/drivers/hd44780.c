// A 16x2 HD44780. Each step is one write, of a cell that differs if there is
// one. In between, everything is slowly written again, because nothing tells us
// when noise has upset the LCD.
#include <string.h>

#include "../display/lcd_picture.h"
#include "display.h"
#include "frame.h"
#include "hd44780_script.h"
#include "lcd_bus.h"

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
    bool refresh_is_due;
    uint8_t frames;
} lcd;

static void power_on(void)
{
    memset(shown.cells, ' ', sizeof shown.cells);
    memset(shown.glyphs, NO_GLYPH, sizeof shown.glyphs);
    shown.is_lit = true;
    lcd.compared = 0;
    script_begin_start();
}

void display_start(void)
{
    lcd_bus_start();
    power_on();
}

void display_show(const struct view *view)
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
    lcd.refresh_is_due = false;
    if (++lcd.refreshed == PLACES) {
        lcd.refreshed = 0;
    }
}

static void run_script_step(void)
{
    script_step();
    shown.address = NO_ADDRESS;
}

static enum display_work step(void)
{
    bool has_difference = find_difference();
    bool has_work = has_difference || script_has_steps() ||
                    lcd.refresh_is_due || shown.is_lit != wanted.is_lit;
    enum lcd_bus_state bus = lcd_bus_poll();
    if (bus == LCD_BUS_NO_LCD) {
        return DISPLAY_IS_DONE;
    }
    if (bus == LCD_BUS_SEARCHING) {
        return DISPLAY_STEP_NEXT_TICK;
    }
    if (bus == LCD_BUS_NEW_LCD) {
        power_on();
    }
    if (script_is_waiting()) {
        return DISPLAY_STEP_NEXT_TICK;
    }
    if (!has_work) {
        return DISPLAY_IS_DONE;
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
    return DISPLAY_STEP_AGAIN;
}

enum display_work display_step(void)
{
    enum display_work work = step();
    if (work != DISPLAY_STEP_AGAIN) {
        lcd_bus_release();
    }
    return work;
}

enum warning display_frame(void)
{
    if (wanted.is_lit) {
        lcd.refresh_is_due = true;
        if (++lcd.frames == FRAMES_BETWEEN_REPAIRS) {
            lcd.frames = 0;
            script_begin_repair();
        }
    }
    return lcd_bus_frame();
}

void display_scan(void)
{
}
