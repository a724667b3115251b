#include "buzzer.h"

void buzzer_start(void)
{
}

void buzzer_frame(enum cue cue)
{
    (void)cue;
}
