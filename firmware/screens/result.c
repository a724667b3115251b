// Who won. SELECT starts the next game, and an arrow shows the review.
#include "screens/review.h"
#include "screens/screens.h"
#include "session/review.h"
#include "session/setup.h"
#include "view/cue.h"

enum screen result_screen_key(struct key_event event)
{
    if (event.key == KEY_SELECT) {
        setup_start_again();
    } else if (event.key != KEY_LEFT && review_is_due()) {
        return review_screen_open();
    } else {
        cue_raise(CUE_REFUSAL);
    }
    return SCREEN_PLAY;
}

void result_screen_describe(struct view *view)
{
    view->result.winner = session_winner();
    view->result.has_review = review_is_due();
}
