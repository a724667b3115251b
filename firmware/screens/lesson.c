#include "lesson.h"

#include "../session/course.h"
#include "../session/setup.h"
#include "../view/cue.h"
#include "../view/pages.h"
#include "figure.h"
#include "screens.h"

static struct scene *const scene = &figure.scene;

static uint8_t page;

static enum screen turn_to(uint8_t next)
{
    const ROM struct lesson *lesson = &lessons[page_lesson(next)];
    enum page_kind kind = pages[next].kind;
    page = next;
    course_keep_page(next + 1);
    rules_init(&scene->rules, lesson->ending, lesson->limit);
    scene->goal = lesson->extra == LESSON_RACE ? LESSON_RACE_GOAL : 0;
    page_position(next, &scene->start);
    scene->piles = scene->start;
    scene->mover = ACTOR_YOU;
    figure_show(pages[page].text, 0);
    if (kind == PAGE_TITLE) {
        figure_show_card(TEXT_LESSON_NUMBER, page_lesson(page) + 1,
                         figure.turn.caption);
    } else if (kind <= PAGE_MOVE) {
        figure.turn.hides_piles = device_has_two_lines;
        if (kind == PAGE_MOVE) {
            scene->marked = figure_advice().move;
        } else {
            figure.turn.drawing = (enum drawing)kind;
        }
    }
    return SCREEN_LESSON;
}

enum screen lesson_screen_open(uint8_t lesson)
{
    return turn_to(page_first_of(lesson));
}

enum screen lesson_screen_resume(void)
{
    uint8_t kept = course_page() - 1;
    return kept < PAGE_COUNT_IN_COURSE ? turn_to(kept) : SCREEN_PLAY;
}

static bool is_asking(void)
{
    return figure.turn.caption == TEXT_ANSWER_V ||
           figure.turn.caption == TEXT_ANSWER_P;
}

// The verdict, and then the moves that decide it: one from V, and all from P.
static bool go_on_with_question(void)
{
    struct advice advice = figure_advice();
    struct move move = scene->marked;
    if (is_asking()) {
        bool is_wrong = figure.turn.caption !=
                        PICK(!advice.winning, TEXT_ANSWER_V, TEXT_ANSWER_P);
        cue_raise(is_wrong ? CUE_REFUSAL : CUE_WIN);
        figure_show(PICK(2 * is_wrong + !advice.winning, TEXT_RIGHT_V,
                         TEXT_RIGHT_P, TEXT_WRONG_V, TEXT_WRONG_P),
                    0);
        scene->marked.pile = 0;
        return true;
    }
    figure.turn.caption = PICK(!advice.winning, TEXT_LEAVES_P, TEXT_LEAVES_V);
    if (advice.winning) {
        scene->marked = advice.move;
        return move.count == 0;
    }
    return position_next_move(&scene->piles, &scene->rules, &scene->marked);
}

// Whoever is on V is you. Each of your moves is followed by its reason.
static void go_on_with_game(void)
{
    if (figure.turn.caption == TEXT_YOU_WIN) {
        figure_show_card(TEXT_TO_PASS, lesson_wins_to_pass(page_lesson(page)),
                         TEXT_TIP_SELECT);
        return;
    }
    if (figure.turn.caption != TEXT_WATCH && scene->mover == ACTOR_YOU &&
        figure_explain_on()) {
        return;
    }
    figure_play();
    struct advice advice = figure_advice();
    scene->mover = advice.winning ? ACTOR_YOU : ACTOR_MACHINE;
    figure_show_move(advice.winning ? FIRST_OF_ROW(TEXT_TAKE, TEXT_ADD)
                                    : FIRST_OF_ROW(TEXT_I_TAKE, TEXT_I_ADD),
                     advice.move);
    if (advice.move.count == 0) {
        figure.turn.caption = TEXT_YOU_WIN;
    }
}

// Reading the pages again keeps the lesson's game.
static enum screen begin_practice(void)
{
    if (page_lesson(page) != course_lesson() || session_now()->is_over) {
        setup_start_lesson(page_lesson(page));
    }
    return SCREEN_PLAY;
}

enum screen lesson_screen_key(struct key_event event)
{
    enum page_kind kind = pages[page].kind;
    if (event.is_repeat) {
        return SCREEN_LESSON;
    }
    if (is_asking() && (event.key == KEY_LEFT || event.key == KEY_RIGHT)) {
        figure.turn.caption ^= TEXT_ANSWER_V ^ TEXT_ANSWER_P;
    } else if (event.key == KEY_UP || event.key == KEY_LEFT) {
        return kind == PAGE_TITLE ? SCREEN_PLAY : turn_to(page - 1);
    } else if (device_has_two_lines && figure.turn.hides_piles) {
        figure.turn.hides_piles = false;
    } else if (figure.turn.caption == TEXT_TO_PASS) {
        return event.key == KEY_SELECT ? begin_practice() : SCREEN_LESSON;
    } else if (kind == PAGE_WORKED_GAME) {
        go_on_with_game();
    } else if (kind != PAGE_QUESTION || !go_on_with_question()) {
        turn_to(page + 1);
    }
    return SCREEN_LESSON;
}

void lesson_screen_describe(struct view *view)
{
    figure_describe(view);
}
