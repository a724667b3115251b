// In a lesson: the last turn threw the win away. After its review, it is taken
// back.
#include "../session/session.h"
#include "screens.h"

enum screen slip_screen_key(struct key_event event)
{
    if (review_screen_key(event) == SCREEN_PLAY) {
        session_undo();
    }
    return SCREEN_PLAY;
}

void slip_screen_describe(struct view *view)
{
    review_screen_describe(view);
}
