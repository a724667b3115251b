// Keeps `saved` in EEPROM, as a log of the bytes that change. A cut in power
// leaves the last or the previous state; docs/saves.md shows why.
#pragma once

#include <stdbool.h>

#include "../base/compiler.h"

enum PACKED journal_content {
    JOURNAL_EMPTY,
    JOURNAL_TOO_NEW,
    JOURNAL_OLDER,
    JOURNAL_LOADED
};

// Fills `saved`. Unless a save is loaded, all but the format is 0. An older one
// must be migrated before the next journal_step().
enum journal_content journal_load(void);

// A later release's save is never written over, until it is given up.
bool journal_is_locked(void);
void journal_unlock(void);

// Starts at most one EEPROM write, and never waits.
void journal_step(void);

// True until the last write is complete.
bool journal_is_busy(void);
