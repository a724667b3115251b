// What there is to hear. The notes are in tunes.def.
#pragma once

#include "../base/compiler.h"

// When two come together, the later in this list is heard.
enum PACKED cue {
    CUE_NONE,
    CUE_KEY,
    CUE_REFUSAL,
    CUE_MACHINE,
    CUE_WIN,
    CUE_LOSS,
    CUE_FINALE
};

enum { LONGEST_TUNE = 4 };

void cue_raise(enum cue cue);

// The cue raised since the last call.
enum cue cue_take(void);
