#include "unit/native.h"

#include <stdio.h>

#include "base/dice.h"
#include "save/storage.h"
#include "screens/haste.h"
#include "screens/key_setup.h"
#include "screens/screens.h"

constexpr int MACHINE_MOVE_BEATS = BEATS(2000);

struct native_eeprom eeprom;

const bool device_has_console = true;

static char heard[1 << 17];
static size_t heard_length;

uint16_t storage_size(void)
{
    return eeprom.window;
}

bool storage_is_ready(void)
{
    return true;
}

uint8_t storage_read(uint16_t address)
{
    assert_true(address < eeprom.window);
    return eeprom.bytes[address];
}

void storage_write(uint16_t address, uint8_t value)
{
    if (storage_read(address) != value) {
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
    for (int idle_steps = 0; console_is_busy();) {
        if (!console_has_byte()) {
            if (!app_serve_console() && ++idle_steps > 100) {
                app_beat(); // a line that may be an echo is being held
            }
            continue;
        }
        char letter = (char)console_take_byte();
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
        console_receive((uint8_t)bytes[i]);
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
    for (uint8_t level = 0; look().screen == SCREEN_KEY_SETUP; level += 50) {
        key_setup_note_level(level, false);
        press_key(KEY_SELECT);
    }
}

void boot(void)
{
    dice_reset();
    app_start(device_has_key_ladder ? UINT8_MAX : 0);
    app_keypad(device_has_key_ladder ? UINT8_MAX : 0, 0);
    set_up_keys();
    if (look().screen == SCREEN_TITLE) {
        press_key(KEY_SELECT);
    }
    app_take_cue();
    assert_contains(hear(), "Fiammiferi " VERSION "; type help\n");
}

void wait_beats(int beats)
{
    for (; beats > 0; beats--) {
        app_beat();
    }
}

void press_key(enum key key)
{
    while (haste_explains(key, screens_showing())) {
        haste_beat(); // a deliberate press comes later
    }
    app_key((struct key_event){key, false});
}

void press(const char *keys)
{
    static const char letters[] = "UDLRSBM";
    for (; *keys != '\0'; keys++) {
        if (*keys == '.') {
            wait_beats(MACHINE_MOVE_BEATS);
        } else if (*keys != ' ') {
            press_key((enum key)(strchr(letters, *keys) - letters));
        }
    }
}

void open_menu_at(enum menu_item item)
{
    press(menu_item_is_setting(item) ? "MUS" : "M");
    for (int steps = 0; steps < ITEM_COUNT && look().menu.item != item;
         steps++) {
        press("D");
    }
    assert_int_equal(look().menu.item, item);
}

struct view look(void)
{
    struct view view;
    app_describe(&view);
    return view;
}

const char *rows_as_text(const uint8_t *rows, int count)
{
    static char text[8 * 9];
    char *out = text;
    for (int row = 0; row < count; row++) {
        for (int column = 0; column < catalog_matches; column++) {
            *out++ = rows[row] << column & 0x80 ? '#' : '.';
        }
        *out++ = row + 1 < count ? ' ' : '\0';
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

int suite_set_up(void **)
{
    memset(&eeprom, 0, sizeof eeprom);
    memset(eeprom.bytes, 0xFF, sizeof eeprom.bytes);
    eeprom.window = EEPROM_BYTES;
    boot();
    return 0;
}

int suite_tear_down(void **)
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
