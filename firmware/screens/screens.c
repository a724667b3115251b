#include "screens.h"

#include "../session/course.h"
#include "../session/self_test.h"
#include "../session/setup.h"
#include "../view/cue.h"
#include "banner.h"
#include "haste.h"
#include "lesson.h"
#include "menu.h"
#include "play.h"
#include "review.h"

enum PACKED kind { KIND_GAME, KIND_MENU, KIND_SEALED };

static const ROM struct {
    enum kind kind;
    enum screen parent;
    enum layout layout;
} traits[] = {
#define SCREEN(NAME, name, kind, parent, layout, is_there)                     \
    {KIND_##kind, SCREEN_##parent, LAYOUT_##layout},
#include DEF_FILE(../view/screens)
#undef SCREEN
};

static enum screen showing;

static void show(enum screen screen)
{
    if (screen == SCREEN_PLAY) {
        screen = session_now()->has_slipped  ? SCREEN_SLIP
                 : session_asks_who_begins() ? SCREEN_BEGIN
                 : play_has_ended()          ? SCREEN_RESULT
                                             : SCREEN_PLAY;
    }
    if (showing != screen) {
        haste_begin();
        if (showing == SCREEN_LESSON) {
            course_keep_page(0);
        }
        if (screen == SCREEN_SLIP) {
            review_begin();
        }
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
                                             : lesson_screen_resume();
}

void screens_start(enum screen first)
{
    play_reset();
    showing = SCREEN_DARK;
    show(first);
}

enum screen screens_showing(void)
{
    return showing;
}

static bool is_on_game(void)
{
    return traits[showing].kind == KIND_GAME;
}

static enum screen hand_over(struct key_event event)
{
    switch (showing) {
#define SCREEN(NAME, name, kind, parent, layout, is_there)                     \
    case SCREEN_##NAME:                                                        \
        return is_there ? name##_screen_key(event) : SCREEN_PLAY;
#include DEF_FILE(../view/screens)
#undef SCREEN
    default:
        return SCREEN_PLAY;
    }
}

// From the game, the way to the menu is to its top.
static enum screen go_to_parent(void)
{
    enum screen parent = traits[showing].parent;
    return showing == SCREEN_MENU                  ? menu_back_out()
           : is_on_game() && parent == SCREEN_MENU ? menu_open()
                                                   : parent;
}

// Inlined, its frame would stay on the stack while the display is drawn.
NOINLINE void screens_key(struct key_event event)
{
    enum screen next;
    banner_clear();
    cue_raise(CUE_KEY);
    if (event.key == KEY_MENU && traits[showing].kind != KIND_SEALED) {
        next = is_on_game() ? menu_open() : SCREEN_PLAY;
    } else if (device_has_back_key && event.key == KEY_BACK) {
        next = go_to_parent();
    } else {
        next = hand_over(event);
    }
    enum message notice = banner_message(); // a new turn would clear it
    play_follow();
    if (notice == NOTICE_ERASED) {
        banner_show(notice);
    }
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
    if (has_news && is_on_game()) {
        showing =
            SCREEN_PLAY; // so that another slip begins at its first figure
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
    view->layout = traits[showing].layout;
    view->language = settings_get(SETTING_LANGUAGE);
    view->orientation = settings_orientation();
    view->start = session_history()->start;
    view->rules = *session_rules();
    view->goal = session_goal();
    view->is_lesson = course_is_in_lesson();
    view->lesson = course_lesson();
    view->lesson_run = course_run();
    view->piles = session_now()->position;
    if (is_on_game() || banner_message() >= FIRST_NOTICE) {
        view->message = banner_message();
    }
    switch (showing) {
#define SCREEN(NAME, name, kind, parent, layout, is_there)                     \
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
