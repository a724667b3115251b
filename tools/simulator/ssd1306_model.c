// The numbers in brackets are sections of the SSD1306's datasheet.
#include "simulator/ssd1306_model.h"

#include <string.h>

#include "simulator/chance.h"

enum { BY_ROWS = 0, BY_PAGES = 2, USUAL_COM_PINS = 0x12 };

void ssd1306_reset(struct ssd1306 *oled)
{
    struct ssd1306 fresh = {.is_sh1106 = oled->is_sh1106,
                            .overlooks_ssd1306_commands =
                                oled->overlooks_ssd1306_commands,
                            .junk_seed = oled->junk_seed,
                            .addressing = BY_PAGES,
                            .contrast = 0x7F,
                            .rows = OLED_HEIGHT,
                            .com_pins = USUAL_COM_PINS,
                            .has_pump_on = oled->is_sh1106};
    memcpy(fresh.memory, oled->memory, sizeof fresh.memory);
    *oled = fresh;
}

static void spoil_memory(struct ssd1306 *oled)
{
    chance_fill(&oled->junk_seed, &oled->memory[0][0], sizeof oled->memory);
}

void ssd1306_power_on(struct ssd1306 *oled, uint64_t *seed)
{
    oled->junk_seed = chance_next(seed);
    spoil_memory(oled);
    ssd1306_reset(oled);
}

static int width_of(const struct ssd1306 *oled)
{
    return oled->is_sh1106 ? SH1106_WIDTH : OLED_WIDTH;
}

// The segment remap acts as a byte is written, and never on what is stored
// (10.1.8).
static const char *write_data(struct ssd1306 *oled, uint64_t now, uint8_t byte)
{
    int width = width_of(oled);
    oled->data_bytes++;
    if (oled->column >= width) {
        return "OLED written to beyond its last column";
    }
    int segment =
        oled->remaps_segments ? width - 1 - oled->column : oled->column;
    if (oled->memory[oled->page][segment] != byte) {
        oled->memory[oled->page][segment] = byte;
        oled->picture_changed_at = now;
    }
    if (++oled->column == width && !oled->is_sh1106) { // (10.1.3)
        oled->column = oled->addressing == BY_PAGES ? oled->first_column : 0;
        oled->page = (oled->page + (oled->addressing != BY_PAGES)) % OLED_PAGES;
    }
    return nullptr;
}

// False for a value that the command table (9) calls invalid, or does not give.
static bool take_argument(struct ssd1306 *oled, uint8_t command, uint8_t value)
{
    switch (command) {
    case 0x20:
        oled->addressing = value & 3;
        return oled->addressing != 3;
    case 0x81:
        oled->contrast = value;
        return true;
    case 0x8D:
        oled->has_pump_on = value & 0x04;
        return (value & 0x3B) == 0x10;
    case 0xAD:
        oled->has_pump_on = value & 0x01;
        return (value & 0xFE) == 0x8A && !oled->is_on;
    case 0xA8:
        oled->rows = (value & 0x3F) + 1;
        return oled->rows >= 16 || oled->is_sh1106;
    case 0xD3:
        oled->row_offset = value & 0x3F;
        return true;
    case 0xD9:
        return (value & 0x0F) != 0 && (value & 0xF0) != 0;
    case 0xDA:
        oled->com_pins = value;
        return (value & 0xCF) == 0x02;
    default:
        return true; // the clock, which no picture shows
    }
}

// These have a meaning only when addressing by pages (10.1.1, 10.1.13).
static const char *set_place(struct ssd1306 *oled, uint8_t code)
{
    if (oled->addressing != BY_PAGES) {
        return "OLED given a page's place while addressing by rows";
    }
    if (code >= 0xB0) {
        oled->page = code & 7;
        return nullptr;
    }
    oled->first_column =
        (uint8_t)(code < 0x10 ? (oled->first_column & 0xF0) | code
                              : (oled->first_column & 0x0F) | code << 4);
    oled->column = oled->first_column;
    return nullptr;
}

static const char *run_command(struct ssd1306 *oled, uint8_t code)
{
    static const char unknown[] = "OLED sent a command that it lacks";
    static const uint8_t with_argument[] = {0x20, 0x8D, 0x81, 0xA8, 0xAD,
                                            0xD3, 0xD5, 0xD9, 0xDA};
    bool is_odd = code & 1;
    if (oled->is_sh1106 && (code == 0x20 || code == 0x2E || code == 0x8D)) {
        // Any argument is then taken for a command.
        return oled->overlooks_ssd1306_commands ? nullptr : unknown;
    }
    if (code == 0xAD && !oled->is_sh1106) {
        return unknown;
    }
    if (memchr(with_argument, code, sizeof with_argument) != nullptr) {
        oled->awaits_argument_of = code;
    } else if (code < 0x20 || (code & 0xF8) == 0xB0) {
        return set_place(oled, code);
    } else if ((code & 0xC0) == 0x40) {
        oled->start_line = code & 0x3F;
    } else if ((code & 0xFE) == 0xA0) {
        oled->remaps_segments = is_odd;
    } else if ((code & 0xFE) == 0xA4) {
        oled->is_all_lit = is_odd;
    } else if ((code & 0xFE) == 0xA6) {
        oled->is_inverse = is_odd;
    } else if ((code & 0xF7) == 0xC0) {
        oled->mirrors_rows = code & 0x08; // at once (10.1.14)
    } else if ((code & 0xFE) == 0xAE) {
        oled->is_on = is_odd;
    } else if (code == 0x2E) {
        spoil_memory(
            oled); // it "needs to be rewritten" after the end of scrolling
    } else {
        return unknown;
    }
    return nullptr;
}

static bool look_alike(const struct ssd1306 *a, const struct ssd1306 *b)
{
    return a->is_on == b->is_on && a->is_inverse == b->is_inverse &&
           a->is_all_lit == b->is_all_lit &&
           a->mirrors_rows == b->mirrors_rows && a->rows == b->rows &&
           a->row_offset == b->row_offset && a->start_line == b->start_line &&
           a->com_pins == b->com_pins && a->junk_seed == b->junk_seed;
}

const char *ssd1306_take(struct ssd1306 *oled, uint64_t now, bool is_data,
                         uint8_t byte)
{
    uint8_t command = oled->awaits_argument_of;
    if (is_data) {
        return command != 0 ? "OLED sent data in the middle of a command"
                            : write_data(oled, now, byte);
    }
    struct ssd1306 before = *oled;
    oled->awaits_argument_of = 0;
    const char *violation = command == 0 ? run_command(oled, byte)
                            : take_argument(oled, command, byte)
                                ? nullptr
                                : "OLED sent an invalid value";
    if (!look_alike(&before, oled)) {
        oled->picture_changed_at = now;
    }
    return oled->is_on && !oled->has_pump_on ? "OLED on without its charge pump"
                                             : violation;
}

bool ssd1306_is_lit(const struct ssd1306 *oled, int x, int y)
{
    int segment = width_of(oled) - 1 - x - 2 * oled->is_sh1106;
    int row = oled->mirrors_rows ? y : OLED_HEIGHT - 1 - y;
    if (!oled->is_on || !oled->has_pump_on || row >= oled->rows ||
        (oled->com_pins != USUAL_COM_PINS && row % 2)) {
        return false;
    }
    row = (row + oled->start_line + oled->row_offset) % OLED_HEIGHT;
    return oled->is_all_lit ||
           (oled->memory[row / 8][segment] >> row % 8 & 1) != oled->is_inverse;
}
