#include "unit/native.h"

#include <stdio.h>

#include "app/cue.h"
#include "app/journal.h"
#include "app/key_setup.h"
#include "app/reply.h"
#include "game/dice.h"

enum { MACHINE_MOVE_BEATS = BEATS(2000) };

struct native_eeprom eeprom;

const bool device_has_key_ladder = true;

const struct device with_lcd = {.has_words = true, .has_buzzer = true};
const struct device with_lights = {.has_piles_in_rows = true};

static char heard[1 << 17];
static size_t heard_length;

bool storage_is_ready(void)
{
    return true;
}

uint8_t storage_read(uint16_t address)
{
    return eeprom.bytes[address];
}

void storage_write(uint16_t address, uint8_t value)
{
    if (eeprom.bytes[address] != value) {
        eeprom.bytes[address] = value;
        eeprom.wear[address]++;
        eeprom.writes++;
        eeprom.last_address = address;
    }
}

void finish_saving(void)
{
    while (journal_is_busy()) {
        journal_step();
    }
}

static void listen_in(void)
{
    while (!reply_is_idle()) {
        if (reply_step()) {
            continue;
        }
        char letter = reply_take_byte();
        if (letter != '\r') {
            assert_true(heard_length + 1 < sizeof heard);
            heard[heard_length++] = letter;
        }
    }
    heard[heard_length] = '\0';
}

const char *hear(void)
{
    heard_length = 0;
    listen_in();
    return heard;
}

const char *send_bytes(const char *bytes, size_t length)
{
    hear();
    hear(); // what the keys had to report is not part of the reply
    for (size_t i = 0; i < length; i++) {
        app_console_byte((uint8_t)bytes[i]);
        listen_in();
    }
    return heard;
}

const char *ask(const char *format, ...)
{
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(line, sizeof line - 1, format, arguments);
    va_end(arguments);
    line[length] = '\n';
    return send_bytes(line, (size_t)length + 1);
}

// Answers the key set-up, if it is showing.
static void set_up_keys(void)
{
    for (uint8_t level = 0; key_setup_levels() == NULL; level += 50) {
        key_setup_note_level(level, false);
        app_key(KEY_SELECT);
    }
}

void boot(struct device parts)
{
    dice_reset();
    app_start(parts, UINT8_MAX);
    set_up_keys();
    cue_collect();
    assert_contains(hear(), "Fiammiferi " VERSION "; type help\n");
}

void wait_beats(int beats)
{
    for (; beats > 0; beats--) {
        app_beat();
    }
}

void press(const char *keys)
{
    static const char letters[] = "UDLRSM";
    for (; *keys != '\0'; keys++) {
        if (*keys == '.') {
            wait_beats(MACHINE_MOVE_BEATS);
        } else if (*keys != ' ') {
            app_key((uint8_t)(strchr(letters, *keys) - letters));
        }
    }
}

void open_menu_at(int item)
{
    press("M");
    for (int steps = 0; steps < ITEM_COUNT && look().item != item; steps++) {
        press("D");
    }
    assert_int_equal(look().item, item);
}

struct view look(void)
{
    struct view view;
    app_describe(&view);
    return view;
}

// Reads the glyph's dots, and not its name: a match is an upright line.
static char *write_glyph(char *out, uint8_t glyph)
{
    const uint8_t *rows = lcd_glyphs[glyph];
    if (glyph >= GLYPH_SKULL) {
        *out = "XY^"[glyph - GLYPH_SKULL];
        return out + 1;
    }
    bool is_lifted = rows[7] == 0;
    bool has_upper_tier = !is_lifted && rows[4] == 0;
    size_t count = (size_t)(__builtin_popcount(rows[is_lifted ? 4 : 7]) +
                            (has_upper_tier ? __builtin_popcount(rows[2]) : 0));
    memset(out, is_lifted ? '!' : 'i', count);
    return out + count;
}

const char *lcd(void)
{
    static char text[6 * LCD_CELLS];
    struct view view = look();
    struct lcd_picture picture;
    lcd_picture_draw(&view, &picture);
    char *out = text;
    for (int cell = 0; cell < LCD_CELLS; cell++) {
        uint8_t code = (uint8_t)picture.cells[cell];
        if (code < LCD_GLYPH_SLOTS) {
            out = write_glyph(out, picture.glyphs[code]);
        } else {
            assert_true(code >= ' ' && code <= '}' && code != '\\');
            *out++ = (char)code;
        }
        if (cell % LCD_COLUMNS == LCD_COLUMNS - 1) {
            while (out > text && out[-1] == ' ') {
                out--;
            }
            *out++ = cell < LCD_COLUMNS ? '|' : '\0';
        }
    }
    return text;
}

struct heap heap_now(void)
{
    return heap_of(&session_now()->position);
}

struct variant variant_now(void)
{
    return variant_of(&saved.game.rules);
}

void play_out(bool wins)
{
    while (!oracle_is_over(heap_now(), variant_now())) {
        struct take take = oracle_find(heap_now(), variant_now(), wins);
        if (take.count == 0) {
            take = oracle_find(heap_now(), variant_now(), !wins);
        }
        assert_contains(ask("take %d %d", take.pile + 1, take.count), "ok\n");
    }
}

int suite_set_up(UNUSED void **state)
{
    memset(&eeprom, 0, sizeof eeprom);
    memset(eeprom.bytes, 0xFF, sizeof eeprom.bytes);
    boot(with_lcd);
    return 0;
}

int suite_tear_down(UNUSED void **state)
{
    return 0;
}

int main(void)
{
    char label[32];
    snprintf(label, sizeof label, "%d piles of %d", catalog_piles,
             catalog_matches);
    return suite_run_all(label);
}
