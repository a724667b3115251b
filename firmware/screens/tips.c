#include "tips.h"

#include "../session/course.h"
#include "../session/session.h"
#include "banner.h"

// Whoever has made a move knows the keys, and is left to think.
enum { PAUSE_BEATS = BEATS(1500), THINKING_BEATS = BEATS(15000) };

static enum message next_tip;
static uint8_t beats_to_wait;

void tips_rewind(void)
{
    next_tip = TIP_LESSON;
}

void tips_postpone(void)
{
    beats_to_wait = session_is_first_turn() ? PAUSE_BEATS : THINKING_BEATS;
}

// Whoever has never opened the menu hears of it as soon as they have moved.
void tips_begin_turn(void)
{
    tips_postpone();
    if (!settings_menu_is_known() && session_history()->length / 2 == 1) {
        next_tip = TIP_MENU;
        beats_to_wait = BEATS(500);
    }
}

static bool applies(enum message tip)
{
    switch (tip) {
    case TIP_LESSON:
        return course_is_in_lesson();
    case TIP_TAKES:
        return rules_limit_takes(session_rules());
    case TIP_ANY_TAKE:
        return !rules_limit_takes(session_rules());
    case TIP_ONE_PILE:
    case TIP_PILE:
        return session_now()->position.piles > 1;
    case TIP_TUTOR:
        return session_has_tutor();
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
        beats_to_wait = next_tip == TIP_MENU && !session_is_first_turn()
                            ? THINKING_BEATS
                            : PAUSE_BEATS;
    }
    if (next_tip++ == TIP_TUTOR) {
        tips_rewind();
    }
}
