// Sound. A board links buzzer.c or no_buzzer.c.
#pragma once

#include "../view/cue.h"

void buzzer_start(void);

// Call every frame, with the cue to begin, if any.
void buzzer_frame(enum cue cue);
