// The whole portable firmware, natively, with an EEPROM in memory and no time
// but beats. Each test starts on a blank EEPROM, in the first game.
#pragma once

#include "app/app.h"
#include "console/console.h"
#include "save/journal.h"
#include "save/saved.h"
#include "session/setup.h"
#include "support/convert.h"
#include "support/suite.h"
#include "view/text.h"

constexpr int EEPROM_BYTES = 1024;

struct native_eeprom {
    uint16_t window; // the bytes that the journal is given
    uint8_t bytes[EEPROM_BYTES];
    uint32_t wear[EEPROM_BYTES];
    int writes;
    int last_address;
};

extern struct native_eeprom eeprom;

// Starts from what is in `eeprom`; what was not yet saved is lost.
void boot(void);
void finish_saving(void);

static inline bool same(const struct saved *a, const struct saved *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

// Sends bytes to the console, or a line. Both return all that it says, with no
// carriage returns, and that lasts until the next call.
const char *send_bytes(const char *bytes, size_t length);
const char *ask(const char *format, ...) __attribute__((format(printf, 1, 2)));
const char *hear(void);

// U, D, L, R, S(elect) and M(enu); a dot waits for the machine's move to end.
void press(const char *keys);
void press_key(enum key key);

// Opens the menu, and goes down to this item.
void open_menu_at(enum menu_item item);
void wait_beats(int beats);

struct view look(void);

// Each display's test program defines this: it draws the view, and returns the
// picture as text.
const char *picture_as_text(void);

// The LCD's two rows as "top|bottom". A standing match is i, a lifted one !,
// the skull X, the cup Y and the up-down arrows ^. Matches that share a cell
// are written out, so a row can be longer than 16.
#define lcd picture_as_text
#define assert_lcd(expected) assert_string_equal(lcd(), expected)

// On LEDs, rows of # and . with blanks between them.
#define dots picture_as_text

const char *rows_as_text(const uint8_t *rows, int count);

struct heap heap_now(void);
struct variant variant_now(void);

// Plays the game out, winning if `wins` and that is possible, or else losing.
void play_out(bool wins);
