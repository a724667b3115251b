#include "review.h"

#include "../session/review.h"
#include "../session/session.h"
#include "banner.h"
#include "screens.h"

static struct review review;

void review_screen_prepare(void)
{
    review_find(&review);
}

enum screen review_screen_open(void)
{
    if (review.better.count > 0) {
        return SCREEN_REVIEW;
    }
    banner_show(NOTICE_NEVER_AHEAD);
    return SCREEN_PLAY;
}

enum screen review_screen_key(struct key_event event)
{
    (void)event;
    return SCREEN_PLAY;
}

void review_screen_describe(struct view *view)
{
    view->piles = review.position;
    view->marked = review.better;
    view->mover = view->is_lesson ? ACTOR_YOU : session_loser();
    view->review.turn = review.turn;
}
