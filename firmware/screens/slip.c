// In a lesson: the move just made threw the win away. It shows the better move,
// and any key takes the slip back.
#include "../session/session.h"
#include "screens.h"

enum screen slip_screen_key(struct key_event event)
{
    (void)event;
    session_undo();
    return SCREEN_PLAY;
}

void slip_screen_describe(struct view *view)
{
    review_screen_describe(view);
}
