// What there is to hear. The buzzer's driver chooses the notes.
#pragma once

// When two come together, the later in this list is heard.
enum cue { CUE_NONE, CUE_KEY, CUE_REFUSAL, CUE_MACHINE, CUE_WIN, CUE_LOSS };

void cue_raise(enum cue cue);

// The cue raised since the last call.
enum cue cue_take(void);
