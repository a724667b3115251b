#include "cue.h"

static enum cue pending;

void cue_raise(enum cue cue)
{
    if (cue > pending) {
        pending = cue;
    }
}

enum cue cue_take(void)
{
    enum cue cue = pending;
    pending = CUE_NONE;
    return cue;
}
