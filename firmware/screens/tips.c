#include "screens/tips.h"

#include "screens/banner.h"
#include "session/session.h"

// Whoever has made a move knows the keys, and is left to think.
enum { PAUSE_BEATS = BEATS(1500), THINKING_BEATS = BEATS(15000) };

static enum message next_tip;
static uint8_t beats_to_wait;

void tips_rewind(void)
{
    next_tip = TIP_ENDING;
}

void tips_postpone(void)
{
    beats_to_wait = session_is_first_turn() ? PAUSE_BEATS : THINKING_BEATS;
}

static bool applies(enum message tip)
{
    switch (tip) {
    case TIP_TAKES:
        return rules_limit_takes(session_rules());
    case TIP_PILE:
        return session_now()->position.piles > 1;
    case TIP_TUTOR:
        return settings_get(SETTING_TUTOR);
    default:
        return true;
    }
}

void tips_beat(void)
{
    if (banner_message() != MESSAGE_NONE) {
        return;
    }
    if (beats_to_wait > 0) {
        beats_to_wait--;
        return;
    }
    if (applies(next_tip)) {
        banner_show(next_tip);
        beats_to_wait = PAUSE_BEATS;
    }
    if (next_tip++ == TIP_TUTOR) {
        tips_rewind();
    }
}
