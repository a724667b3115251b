#include "drivers/buzzer.h"

#include "view/device.h"

const bool device_has_buzzer = false;

void buzzer_start(void)
{
}

void buzzer_frame(enum cue cue)
{
    (void)cue;
}
