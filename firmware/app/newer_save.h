// The screen that says that the EEPROM holds a later release's save.
#pragma once

void newer_save_begin(void);
