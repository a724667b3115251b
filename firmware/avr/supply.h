// How the board sleeps. It links supply_battery.c; or supply_idle.c, with
// supply_usb.c or supply_arduboy.c.
#pragma once

#include "../base/warning.h"

void supply_start(void);

// Call every frame.
enum warning supply_frame(void);

// Returns when a key moves or the console is spoken to. The display must be
// dark, and the console and the journal idle.
void supply_sleep(void);
