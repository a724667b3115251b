#include "screens.h"

#include "../session/course.h"
#include "../session/self_test.h"
#include "../session/setup.h"
#include "../view/cue.h"
#include "banner.h"
#include "haste.h"
#include "menu.h"
#include "play.h"

// The groups of view/screens.def.
enum { FIRST_OF_MENU = SCREEN_MENU, FIRST_WITH_EVERY_KEY = SCREEN_KEY_SETUP };

static enum screen showing;

static void show(enum screen screen)
{
    if (screen == SCREEN_PLAY && session_now()->has_slipped) {
        screen = SCREEN_SLIP;
    } else if (screen == SCREEN_PLAY && play_has_ended()) {
        screen = SCREEN_RESULT;
    }
    if (showing != screen) {
        haste_begin();
        if (screen == SCREEN_SELF_TEST) {
            cue_raise(CUE_WIN);
        }
    }
    showing = screen;
}

enum screen screens_opening(void)
{
    return self_test_is_running()            ? SCREEN_SELF_TEST
           : setup_warning() != WARNING_NONE ? SCREEN_WARNING
                                             : SCREEN_PLAY;
}

void screens_start(enum screen first)
{
    play_reset();
    show(first);
}

enum screen screens_showing(void)
{
    return showing;
}

static bool is_on_game(void)
{
    return showing < (enum screen)FIRST_OF_MENU;
}

static enum screen hand_over(struct key_event event)
{
    switch (showing) {
#define SCREEN(NAME, name, is_there)                                           \
    case SCREEN_##NAME:                                                        \
        return is_there ? name##_screen_key(event) : SCREEN_PLAY;
#include DEF_FILE(../view/screens)
#undef SCREEN
    default:
        return SCREEN_PLAY;
    }
}

static enum screen back_out(void)
{
    switch (showing) {
    case SCREEN_PLAY:
    case SCREEN_RESULT:
    case SCREEN_SLIP:
        return menu_open();
    case SCREEN_MENU:
        return menu_screen_key((struct key_event){KEY_LEFT, false});
    case SCREEN_CHOICE:
    case SCREEN_EDITOR:
    case SCREEN_SCORE:
        return SCREEN_MENU;
    default:
        return self_test_is_running() ? showing : SCREEN_PLAY;
    }
}

NOINLINE void screens_key(struct key_event event)
{
    enum screen next;
    banner_clear();
    cue_raise(CUE_KEY);
    if (event.key == KEY_MENU && showing != SCREEN_SLIP &&
        showing < (enum screen)FIRST_WITH_EVERY_KEY) {
        next = is_on_game() ? menu_open() : SCREEN_PLAY;
    } else if (device_has_back_key && event.key == KEY_BACK) {
        next = back_out();
    } else {
        next = hand_over(event);
    }
    play_follow();
    show(next);
}

bool screens_follow(void)
{
    bool has_news = play_follow();
    if (showing != SCREEN_KEY_SETUP &&
        self_test_is_running() != (showing == SCREEN_SELF_TEST)) {
        show(screens_opening());
        return true;
    }
    if (has_news && (is_on_game() || showing == SCREEN_WARNING ||
                     (device_has_pixels && showing == SCREEN_TITLE))) {
        show(SCREEN_PLAY);
    }
    return has_news;
}

bool screens_beat(void)
{
    banner_beat();
    bool is_new = play_beat(showing == SCREEN_PLAY);
    show(showing);
    return is_new;
}

NOINLINE void screens_describe(struct view *view)
{
    view->screen = showing;
    view->language = settings_get(SETTING_LANGUAGE);
    view->orientation = settings_orientation();
    view->start = session_history()->start;
    view->rules = *session_rules();
    view->goal = session_goal();
    view->is_lesson = course_is_in_lesson();
    view->lesson_run = course_run();
    view->piles = session_now()->position;
    if (is_on_game() || showing == SCREEN_EDITOR) {
        view->message = banner_message();
    }
    switch (showing) {
#define SCREEN(NAME, name, is_there)                                           \
    case SCREEN_##NAME:                                                        \
        if (is_there) {                                                        \
            name##_screen_describe(view);                                      \
        }                                                                      \
        break;
#include DEF_FILE(../view/screens)
#undef SCREEN
    default:
        break;
    }
}
