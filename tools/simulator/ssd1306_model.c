#include "simulator/ssd1306_model.h"

#include <stddef.h>
#include <string.h>

#include "simulator/chance.h"

enum { BY_ROWS = 0, BY_PAGES = 2, USUAL_COM_PINS = 0x12 };

void ssd1306_reset(struct ssd1306 *oled)
{
    struct ssd1306 fresh = {.is_sh1106 = oled->is_sh1106,
                            .addressing = BY_PAGES,
                            .contrast = 0x7F,
                            .rows = OLED_HEIGHT,
                            .com_pins = USUAL_COM_PINS,
                            .has_pump_on = oled->is_sh1106};
    memcpy(fresh.memory, oled->memory, sizeof fresh.memory);
    *oled = fresh;
}

void ssd1306_power_on(struct ssd1306 *oled, uint64_t *seed)
{
    chance_fill(seed, &oled->memory[0][0], sizeof oled->memory);
    ssd1306_reset(oled);
}

static void write_data(struct ssd1306 *oled, uint64_t now, uint8_t byte)
{
    int width = oled->is_sh1106 ? SH1106_WIDTH : OLED_WIDTH;
    oled->data_bytes++;
    if (oled->column >= width) {
        return;
    }
    if (oled->memory[oled->page][oled->column] != byte) {
        oled->memory[oled->page][oled->column] = byte;
        oled->picture_changed_at = now;
    }
    if (++oled->column == width && !oled->is_sh1106) {
        oled->column = oled->addressing == BY_PAGES ? oled->first_column : 0;
        oled->page = (oled->page + (oled->addressing != BY_PAGES)) % OLED_PAGES;
    }
}

static void take_argument(struct ssd1306 *oled, uint8_t command, uint8_t value)
{
    switch (command) {
    case 0x20:
        oled->addressing = value & 3;
        break;
    case 0x81:
        oled->contrast = value;
        break;
    case 0x8D:
        oled->has_pump_on = value & 0x04;
        break;
    case 0xA8:
        oled->rows = (value & 0x3F) + 1;
        break;
    case 0xD3:
        oled->row_offset = value & 0x3F;
        break;
    case 0xDA:
        oled->com_pins = value;
        break;
    default: // timing, which no picture shows
        break;
    }
}

// The datasheet gives these a meaning only when addressing by pages.
static void set_place(struct ssd1306 *oled, uint8_t code)
{
    if (oled->addressing != BY_PAGES) {
        return;
    }
    if (code >= 0xB0) {
        oled->page = code & 7;
        return;
    }
    oled->first_column =
        (uint8_t)(code < 0x10 ? (oled->first_column & 0xF0) | code
                              : (oled->first_column & 0x0F) | code << 4);
    oled->column = oled->first_column;
}

static const char *run_command(struct ssd1306 *oled, uint64_t now, uint8_t code)
{
    static const uint8_t with_argument[] = {0x20, 0x8D, 0x81, 0xA8, 0xD3,
                                            0xD5, 0xD9, 0xDA, 0xDB};
    bool is_odd = code & 1;
    if (oled->is_sh1106 && (code == 0x20 || code == 0x8D)) {
        return nullptr; // so its argument is taken for a command
    }
    if (memchr(with_argument, code, sizeof with_argument) != nullptr) {
        oled->awaits_argument_of = code;
    } else if (code < 0x20 || (code & 0xF8) == 0xB0) {
        set_place(oled, code);
    } else if ((code & 0xC0) == 0x40) {
        oled->start_line = code & 0x3F;
    } else if ((code & 0xFE) == 0xA0) {
        oled->mirrors_columns = is_odd;
    } else if ((code & 0xFE) == 0xA4) {
        oled->is_all_lit = is_odd;
    } else if ((code & 0xFE) == 0xA6) {
        oled->is_inverse = is_odd;
    } else if ((code & 0xF7) == 0xC0) {
        oled->mirrors_rows = code & 0x08;
    } else if ((code & 0xFE) == 0xAE) {
        if (oled->is_on != is_odd) {
            oled->picture_changed_at = now;
        }
        oled->is_on = is_odd;
        return is_odd && !oled->has_pump_on
                   ? "OLED switched on before its charge pump"
                   : nullptr;
    } else if (code != 0x2E) {
        return "OLED sent an unknown command";
    }
    return nullptr;
}

const char *ssd1306_take(struct ssd1306 *oled, uint64_t now, bool is_data,
                         uint8_t byte)
{
    uint8_t command = oled->awaits_argument_of;
    if (is_data) {
        write_data(oled, now, byte);
        return nullptr;
    }
    oled->awaits_argument_of = 0;
    if (command == 0) {
        return run_command(oled, now, byte);
    }
    take_argument(oled, command, byte);
    return nullptr;
}

bool ssd1306_is_lit(const struct ssd1306 *oled, int x, int y)
{
    int column =
        (oled->mirrors_columns ? x : OLED_WIDTH - 1 - x) + 2 * oled->is_sh1106;
    int row = oled->mirrors_rows ? y : OLED_HEIGHT - 1 - y;
    if (!oled->is_on || !oled->has_pump_on || row >= oled->rows ||
        (oled->com_pins != USUAL_COM_PINS && row % 2)) {
        return false;
    }
    row = (row + oled->start_line + oled->row_offset) % OLED_HEIGHT;
    return oled->is_all_lit ||
           (oled->memory[row / 8][column] >> row % 8 & 1) != oled->is_inverse;
}
