// The self-test, which names each key as it goes down. It never touches the
// game. The screens and the console both follow it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "../base/key_report.h"

void self_test_start(void);
void self_test_stop(void);
bool self_test_is_running(void);

// Call with every reading: a bit for each key that is down, a ladder's level,
// and whether the last press had stopped bouncing.
void self_test_note_keys(uint8_t down, uint8_t level, bool were_quiet);
void self_test_beat(void);

const struct key_report *self_test_report(void);
