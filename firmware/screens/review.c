#include "review.h"

#include <string.h>

#include "../session/course.h"
#include "../session/review.h"
#include "../session/session.h"
#include "banner.h"
#include "figure.h"
#include "screens.h"

static struct scene *const scene = &figure.scene;

static struct review review;

// A pupil's first slip in a position is punished; only the next gives the move
// away.
static bool shows_punishment;

void review_screen_prepare(void)
{
    struct position earlier = review.position;
    review_find(&review);
    shows_punishment = session_now()->has_slipped &&
                       memcmp(&earlier, &review.position, sizeof earlier) != 0;
}

void review_begin(void)
{
    figure_begin_from_game();
    scene->piles = review.position;
    if (review.better.count == 0) {
        figure_show(TEXT_WRONG_SIDE, 0);
        figure.turn.drawing = DRAW_GROUPS;
        return;
    }
    figure_show(session_now()->has_slipped ? TEXT_SLIP : TEXT_REVIEW,
                review.turn);
    scene->marked = review.made;
    if (session_now()->is_over) {
        scene->mover = session_loser();
    }
}

static void name_lesson(void)
{
    struct reason reason;
    reason_find(&reason, &scene->rules, &review.position, review.better);
    uint8_t lesson = lesson_behind(&reason, scene->rules.ending);
    if (lesson > course_lesson()) { // which is past the last, outside lessons
        lesson = course_lesson();
    }
    figure_show_card(TEXT_SEE_LESSON, lesson + 1, text_of_lesson(lesson));
}

// False after the last figure.
static bool go_on(void)
{
    enum text caption = figure.turn.caption;
    if (caption == TEXT_SEE_LESSON || caption == TEXT_WRONG_SIDE) {
        return false;
    }
    if (caption != TEXT_SLIP && caption != TEXT_REVIEW) {
        if (!figure_explain_on()) {
            name_lesson();
        }
    } else if (!shows_punishment) {
        figure_show_move(FIRST_OF_ROW(TEXT_BETTER_TAKE, TEXT_BETTER_ADD),
                         review.better);
        figure.turn.last_move = review.made;
    } else {
        figure_play();
        scene->mover = ACTOR_MACHINE;
        figure_show_move(TEXT_I_TAKE, figure_advice().move);
        if (scene->marked.count == 0) {
            name_lesson();
        }
    }
    return true;
}

enum screen review_screen_open(void)
{
    if (review.better.count == 0) {
        banner_show(NOTICE_NEVER_AHEAD);
        return SCREEN_PLAY;
    }
    review_begin();
    return SCREEN_REVIEW;
}

enum screen review_screen_key(struct key_event event)
{
    return event.is_repeat || (event.key != KEY_LEFT && go_on()) ? SCREEN_REVIEW
                                                                 : SCREEN_PLAY;
}

void review_screen_describe(struct view *view)
{
    figure_describe(view);
}
