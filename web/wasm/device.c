// The page in place of avr/ and drivers/: EEPROM, keys, time, buzzer and UART.
#include <stddef.h>

#include "app/app.h"
#include "app/gestures.h"
#include "base/dice.h"
#include "console/console.h"
#include "save/journal.h"
#include "save/storage.h"
#include "screens/screens.h"
#include "session/self_test.h"
#include "session/session.h"
#include "web/wasm/export.h"
#include "web/wasm/interface.h"

static uint8_t eeprom[PAGE_EEPROM_BYTES];
static bool eeprom_has_changed;

static uint8_t keys_down;
static uint16_t key_clock_ms; // it matters only while a key is down

uint16_t storage_size(void)
{
    return sizeof eeprom;
}

bool storage_is_ready(void)
{
    return true;
}

uint8_t storage_read(uint16_t address)
{
    return eeprom[address];
}

void storage_write(uint16_t address, uint8_t value)
{
    eeprom_has_changed |= eeprom[address] != value;
    eeprom[address] = value;
}

EXPORT uint8_t *device_eeprom(void)
{
    return eeprom;
}

// Finishes the save. True if the EEPROM has changed since the last call.
EXPORT bool device_save(void)
{
    while (journal_is_busy()) {
        journal_step();
    }
    bool has_changed = eeprom_has_changed;
    eeprom_has_changed = false;
    return has_changed;
}

// False if the saved game is too large for this display, and would be given up.
EXPORT bool device_can_resume(void)
{
    return journal_load() < JOURNAL_OLDER || session_resume() == ACCEPTED;
}

EXPORT void device_stir(uint16_t noise)
{
    dice_stir(noise);
}

EXPORT void device_start(void)
{
    keys_down = 0;
    app_start(keys_down);
    gestures_update(keys_down, key_clock_ms);
}

// After another tab has saved. A menu, or piles that are being laid out, stay.
EXPORT void device_restart(void)
{
    enum screen before = screens_showing();
    device_start();
    if (before == SCREEN_MENU || before == SCREEN_CHOICE ||
        before == SCREEN_EDITOR || before == SCREEN_SCORE) {
        screens_start(before);
    }
}

// As app_keypad(), but the dice have had better noise than the time of a key.
static bool read_keys_after(uint16_t ms)
{
    key_clock_ms += ms;
    self_test_note_keys(keys_down, keys_down, true);
    struct key_event event = gestures_update(keys_down, key_clock_ms);
    if (event.key == KEY_NONE) {
        return false;
    }
    app_key(event);
    return true;
}

// These keys do not bounce, so the wait for quiet is over at once. True if the
// release has acted, as SELECT's does unless it is cancelled.
EXPORT bool device_release(bool is_cancelled)
{
    if (is_cancelled) {
        gestures_swallow_press();
    }
    keys_down = 0;
    read_keys_after(KEY_RELEASE_MS);
    return read_keys_after(KEY_RELEASE_MS);
}

// Quick fingers begin a key before they have left the last.
EXPORT void device_press(enum key key)
{
    device_release(false);
    if (key == KEY_MENU || (key == KEY_BACK && !device_has_back_key)) {
        app_key((struct key_event){KEY_MENU, false});
    } else {
        keys_down = (uint8_t)(1 << key);
        read_keys_after(0);
    }
}

EXPORT int device_beat_ms(void)
{
    return BEAT_MS;
}

EXPORT void device_beat(void)
{
    if (!read_keys_after(BEAT_MS)) { // a key's picture has its whole first beat
        app_beat();
    }
    if (!self_test_is_running()) {
        app_key((struct key_event){KEY_TOUCH, false}); // a page never goes dark
    }
}

// Pairs of hertz and milliseconds, which end with 0; or nullptr.
EXPORT const uint16_t *device_take_tune(void)
{
#define NOTE(hz, ms) hz, ms
    static const uint16_t tunes[][2 * LONGEST_TUNE + 1] = {
#include "view/tunes.def"
    };
    enum cue cue = app_take_cue();
    return cue == CUE_NONE ? nullptr : tunes[cue - 1];
}

EXPORT void device_send(uint8_t byte)
{
    console_receive(byte);
}

// The console's next byte, or PAGE_NO_BYTE once it has nothing left to do.
EXPORT int device_hear(void)
{
    while (!console_has_byte()) {
        if (!console_is_busy()) {
            return PAGE_NO_BYTE;
        }
        if (!app_serve_console()) {
            console_beat(); // there is no echo to wait for
        }
    }
    return console_take_byte();
}
