// The HD44780's fixed sequences, a write at a time: its start, and the repair
// that puts it back in step whatever noise has done to it.
#pragma once

#include <stdbool.h>

void script_begin_start(void);

// Does nothing while a sequence is at a point where it must go on.
void script_begin_repair(void);

bool script_has_steps(void);

// If not, the picture may be written to before the next step.
bool script_must_go_on(void);

// The bus must be ready, and no wait be running.
void script_step(void);

// Nothing may be written meanwhile.
bool script_is_waiting(void);
