#include "simulator/hd44780_model.h"

#include <stddef.h>
#include <string.h>

#include "simulator/chance.h"

enum {
    E_CYCLE_NS = 1000,
    E_HIGH_NS = 450,
    CONTROL_SETUP_NS = 60,
    CONTROL_HOLD_NS = 20,
    DATA_SETUP_NS = 195,
    DATA_HOLD_NS = 10,
    POWER_ON_NS = 40000000,
    FIRST_WAKE_UP_NS = 4100000,
    SECOND_WAKE_UP_NS = 100000,
    INSTRUCTION_NS = 53000,
    DATA_NS = 61000,
    HOME_NS = 2160000,
    WAKE_UPS = 3,
    SECOND_LINE = 0x40,
    UNWIRED_DATA_LINES = 0x0F, // pulled up inside the chip
};

static const uint64_t RECOVERY_NS = 2500000000;

void hd44780_power_on(struct hd44780 *lcd, uint64_t now,
                      struct hd44780_pins pins, uint64_t *seed)
{
    *lcd = (struct hd44780){.moves_right = true,
                            .has_eight_bits = true,
                            .pins = pins,
                            .busy_until = now + POWER_ON_NS};
    chance_fill(seed, &lcd->cells[0][0], sizeof lcd->cells);
    chance_fill(seed, lcd->glyphs, sizeof lcd->glyphs);
}

static void step_address(struct hd44780 *lcd, bool goes_right)
{
    int step = goes_right ? 1 : -1;
    if (lcd->addresses_glyphs) {
        lcd->address = (uint8_t)((lcd->address + step) & 0x3F);
        return;
    }
    int line = lcd->address & SECOND_LINE;
    int column = (lcd->address & ~SECOND_LINE) + step;
    if (column < 0 || column >= HD44780_LINE) {
        line ^= SECOND_LINE;
        column = goes_right ? 0 : HD44780_LINE - 1;
    }
    lcd->address = (uint8_t)(line | column);
}

static void shift_display(struct hd44780 *lcd, bool goes_left)
{
    lcd->shift =
        (lcd->shift + (goes_left ? 1 : HD44780_LINE - 1)) % HD44780_LINE;
}

static void write_data(struct hd44780 *lcd, uint8_t byte, uint64_t done_at)
{
    int column = lcd->address & ~SECOND_LINE;
    uint8_t nowhere = byte;
    uint8_t *target = lcd->addresses_glyphs ? &lcd->glyphs[lcd->address]
                      : column < HD44780_LINE
                          ? &lcd->cells[lcd->address >= SECOND_LINE][column]
                          : &nowhere;
    if (*target != byte) {
        lcd->picture_changed_at = done_at;
    }
    *target = byte;
    step_address(lcd, lcd->moves_right);
    if (lcd->shifts_on_write && !lcd->addresses_glyphs) {
        shift_display(lcd, lcd->moves_right);
    }
}

// Returns how long it takes.
static uint64_t run_instruction(struct hd44780 *lcd, uint8_t code)
{
    bool was_visible = lcd->is_on && lcd->has_two_lines;
    uint64_t duration = INSTRUCTION_NS;
    if (code >= 0x40) {
        lcd->addresses_glyphs = code < 0x80;
        lcd->address = code & (lcd->addresses_glyphs ? 0x3F : 0x7F);
    } else if (code >= 0x20) {
        lcd->has_eight_bits = code & 0x10;
        lcd->has_two_lines = code & 0x08;
    } else if (code >= 0x18) {
        shift_display(lcd, !(code & 0x04));
    } else if (code >= 0x10) {
        step_address(lcd, code & 0x04);
    } else if (code >= 0x08) {
        lcd->is_on = code & 0x04;
        lcd->shows_cursor = code & 0x03;
    } else if (code >= 0x04) {
        lcd->moves_right = code & 0x02;
        lcd->shifts_on_write = code & 0x01;
    } else if (code >= 0x01) {
        lcd->address = 0;
        lcd->addresses_glyphs = false;
        lcd->shift = 0;
        duration = HOME_NS;
    }
    if (code == 0x01) {
        memset(lcd->cells, ' ', sizeof lcd->cells);
        lcd->moves_right = true;
    }
    if (was_visible && (code == 0x01 || !lcd->is_on || !lcd->has_two_lines)) {
        lcd->blinks++;
    }
    return duration;
}

static const char *wake_up(struct hd44780 *lcd, uint64_t now)
{
    static const uint64_t waits[WAKE_UPS] = {FIRST_WAKE_UP_NS,
                                             SECOND_WAKE_UP_NS, INSTRUCTION_NS};
    if (lcd->pins.rs || lcd->pins.data != 0x30) {
        return "LCD written to before its three wake-up nibbles";
    }
    lcd->busy_until = now + waits[lcd->wake_ups++];
    return nullptr;
}

// What the datasheet's instruction table and its notes give no meaning.
static const char *check_byte(const struct hd44780 *lcd, uint8_t byte)
{
    if (lcd->pins.rs) {
        return !lcd->addresses_glyphs &&
                       (lcd->address & ~SECOND_LINE) >= HD44780_LINE
                   ? "LCD written to where it has no memory"
                   : nullptr;
    }
    if (byte == 0) {
        return "LCD sent instruction 0";
    }
    // Only a function set that changes the bus's width may change more.
    bool drops_a_line = (byte & 0xE8) == 0x20 && lcd->has_two_lines;
    return drops_a_line && lcd->is_on &&
                   lcd->has_eight_bits == ((byte & 0x10) != 0)
               ? "LCD's number of lines changed after its start"
               : nullptr;
}

static const char *latch(struct hd44780 *lcd, uint64_t now)
{
    if (lcd->pins.read) {
        lcd->awaits_low_nibble =
            !lcd->has_eight_bits && !lcd->awaits_low_nibble;
        return nullptr;
    }
    if (lcd->rose_at < lcd->busy_until) {
        return lcd->wake_ups == 0 ? "LCD written to within 40 ms of power-on"
                                  : "LCD written to while busy";
    }
    if (lcd->wake_ups < WAKE_UPS) {
        return wake_up(lcd, now);
    }
    uint8_t byte = lcd->pins.data | UNWIRED_DATA_LINES;
    if (!lcd->has_eight_bits) {
        lcd->awaits_low_nibble = !lcd->awaits_low_nibble;
        if (lcd->awaits_low_nibble) {
            lcd->high_nibble = lcd->pins.data;
            return nullptr;
        }
        byte = lcd->high_nibble | lcd->pins.data >> 4;
    }
    const char *violation = check_byte(lcd, byte);
    if (lcd->pins.rs) {
        lcd->busy_until = now + DATA_NS;
        write_data(lcd, byte, lcd->busy_until);
    } else {
        struct hd44780 before = *lcd;
        lcd->busy_until = now + run_instruction(lcd, byte);
        if (lcd->is_on != before.is_on || lcd->shift != before.shift ||
            lcd->shows_cursor != before.shows_cursor ||
            lcd->blinks != before.blinks) {
            lcd->picture_changed_at = lcd->busy_until;
        }
    }
    return violation;
}

static const char *check_timing(const struct hd44780 *lcd, uint64_t now,
                                struct hd44780_pins pins)
{
    const struct hd44780_pins *old = &lcd->pins;
    bool control_changes = pins.rs != old->rs || pins.read != old->read;
    bool data_changes = pins.data != old->data;
    if (control_changes &&
        (old->e || pins.e || now - lcd->fell_at < CONTROL_HOLD_NS)) {
        return "LCD RS or R/W changed too close to E";
    }
    if (pins.e && !old->e) {
        if (now - lcd->control_changed_at < CONTROL_SETUP_NS) {
            return "LCD RS or R/W not steady before E rose";
        }
        if (now - lcd->rose_at < E_CYCLE_NS) {
            return "LCD E pulses too close together";
        }
    } else if (!pins.e && old->e && !old->read) {
        if (now - lcd->rose_at < E_HIGH_NS) {
            return "LCD E pulse too short";
        }
        if (data_changes || now - lcd->data_changed_at < DATA_SETUP_NS) {
            return "LCD data not steady before E fell";
        }
    } else if (data_changes && now - lcd->fell_at < DATA_HOLD_NS &&
               !old->read) {
        return "LCD data changed too soon after E fell";
    }
    return nullptr;
}

const char *hd44780_set_pins(struct hd44780 *lcd, uint64_t now,
                             struct hd44780_pins pins)
{
    const char *violation = check_timing(lcd, now, pins);
    if (pins.e && !lcd->pins.e) {
        lcd->rose_at = now;
    } else if (!pins.e && lcd->pins.e) {
        lcd->fell_at = now;
        if (lcd->pulses_to_lose_one > 0 && --lcd->pulses_to_lose_one == 0) {
            lcd->upset_until = now + RECOVERY_NS;
        } else if (violation == nullptr) {
            violation = latch(lcd, now);
        }
    }
    if (pins.rs != lcd->pins.rs || pins.read != lcd->pins.read) {
        lcd->control_changed_at = now;
    }
    if (pins.data != lcd->pins.data) {
        lcd->data_changed_at = now;
    }
    lcd->pins = pins;
    return now < lcd->upset_until ? nullptr : violation;
}

uint8_t hd44780_visible(const struct hd44780 *lcd, int row, int column)
{
    if (!lcd->is_on || (row == 1 && !lcd->has_two_lines)) {
        return ' ';
    }
    return lcd->cells[row][(column + lcd->shift) % HD44780_LINE];
}

uint8_t hd44780_data_out(const struct hd44780 *lcd, uint64_t now)
{
    if (!lcd->pins.read || !lcd->pins.e || lcd->pins.rs) {
        return 0xF0;
    }
    int status = (now < lcd->busy_until ? 0x80 : 0) | lcd->address;
    return (uint8_t)(lcd->awaits_low_nibble ? status << 4 : status & 0xF0);
}
