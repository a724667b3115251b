// Who won. SELECT starts the next game, RIGHT takes the step that is offered,
// and UP shows the review.
#include "../session/course.h"
#include "../session/review.h"
#include "../session/score.h"
#include "../session/setup.h"
#include "../view/cue.h"
#include "lesson.h"
#include "review.h"
#include "screens.h"

enum { RUN_FOR_AN_OFFER = 2 };

static enum offer offer(void)
{
    if (course_is_in_lesson()) {
        return !course_run_passes()                 ? OFFER_NONE
               : course_lesson() + 1 < LESSON_COUNT ? OFFER_NEXT_LESSON
                                                    : OFFER_NEXT_GAME;
    }
    if (session_flags() & (GAME_TWO_PLAYERS | GAME_OWN_PILES)) {
        return OFFER_NONE;
    }
    return score_run() >= RUN_FOR_AN_OFFER    ? OFFER_NEXT_GAME
           : score_run() <= -RUN_FOR_AN_OFFER ? OFFER_LESSONS
                                              : OFFER_NONE;
}

static enum screen accept(enum offer offer)
{
    if (offer == OFFER_NEXT_GAME) {
        uint8_t next = (uint8_t)(session_now()->game + 1);
        setup_choose_game(next < catalog_game_count ? next : 0);
        return SCREEN_PLAY;
    }
    uint8_t lesson =
        offer == OFFER_LESSONS ? course_next() : course_lesson() + 1;
    return lesson_screen_open(lesson);
}

enum screen result_screen_key(struct key_event event)
{
    if (event.key == KEY_SELECT) {
        setup_start_again();
    } else if (event.key == KEY_RIGHT && offer() != OFFER_NONE) {
        return accept(offer());
    } else if (event.key != KEY_LEFT && review_is_due()) {
        return review_screen_open();
    } else {
        cue_raise(CUE_REFUSAL);
    }
    return SCREEN_PLAY;
}

void result_screen_describe(struct view *view)
{
    view->result = (struct result_view){
        .winner = session_winner(),
        .was_helped = session_flags() & GAME_HELPED,
        .has_review = review_is_due(),
        .offer = offer(),
        .best_run = course_extra() == LESSON_EXAM &&
                            course_best_run() >= EXAM_WINS_TO_PASS
                        ? course_best_run()
                        : 0,
        .menu_is_new = !settings_menu_is_known()};
}
