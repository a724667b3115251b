// The player has seen the piles, and chooses who begins.
#include "../session/session.h"
#include "screens.h"

static bool machine_begins;

enum screen begin_screen_key(struct key_event event)
{
    if (event.key == KEY_SELECT) {
        session_answer(machine_begins);
        machine_begins = false;
    } else if (!event.is_repeat) {
        machine_begins = !machine_begins;
    }
    return SCREEN_PLAY;
}

void begin_screen_describe(struct view *view)
{
    view->mover = machine_begins ? ACTOR_MACHINE : ACTOR_YOU;
    view->turn.caption = PICK(machine_begins, TEXT_YOU_BEGIN, TEXT_I_BEGIN);
}
