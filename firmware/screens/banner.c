#include "banner.h"

#include "../view/cue.h"

enum { TIP_BEATS = BEATS(2200), NOTICE_BEATS = BEATS(1300) };

static enum message shown;
static uint8_t beats_left;

void banner_show(enum message message)
{
    shown = message;
    beats_left = message < MESSAGE_HINT ? TIP_BEATS : NOTICE_BEATS;
}

void banner_refuse(enum message notice)
{
    banner_show(notice);
    cue_raise(CUE_REFUSAL);
}

void banner_clear(void)
{
    shown = MESSAGE_NONE;
}

void banner_beat(void)
{
    if (--beats_left == 0 && shown != MESSAGE_HINT) {
        banner_clear();
    }
}

enum message banner_message(void)
{
    return shown;
}
