#include "menu.h"

#include "../save/journal.h"
#include "../session/setup.h"
#include "../view/cue.h"
#include "banner.h"
#include "choice.h"
#include "screens.h"

static enum menu_item item;

enum screen menu_open(void)
{
    settings_note_menu(true);
    item = 0;
    return SCREEN_MENU;
}

enum screen menu_back_out(void)
{
    if (!menu_item_is_setting(item)) {
        return SCREEN_PLAY;
    }
    item = ITEM_SETTINGS;
    return SCREEN_MENU;
}

enum screen settings_screen_open(void)
{
    item = FIRST_SETTING;
    return SCREEN_MENU;
}

static void refuse(enum message notice)
{
    banner_refuse(session_check_help() == ACCEPTED ? notice : NOTICE_NO_HELP);
}

static void give_hint(void)
{
    if (session_ask_hint() == REFUSED_GAME_OVER ||
        session_check_help() != ACCEPTED) {
        refuse(NOTICE_GAME_OVER);
    }
}

static void undo(void)
{
    if (session_undo() != ACCEPTED) {
        refuse(NOTICE_NOTHING_TO_UNDO);
    }
}

// RIGHT only opens: it takes SELECT to change anything.
static enum screen enter(enum key key)
{
    switch (item) {
#define ITEM(...)
#define ACTION(NAME, name, ...)                                                \
    case ITEM_##NAME:                                                          \
        if (key == KEY_SELECT) {                                               \
            name();                                                            \
            return SCREEN_PLAY;                                                \
        }                                                                      \
        break;
#define OPENS(NAME, name, ...)                                                 \
    case ITEM_##NAME:                                                          \
        return name##_screen_open();
#include "../view/each_item.h"
    default:
        return choice_open(item);
    }
    cue_raise(CUE_REFUSAL);
    return SCREEN_MENU;
}

enum screen menu_screen_key(struct key_event event)
{
    if (event.key <= KEY_DOWN) {
        item = menu_item_after(item, event.key == KEY_UP ? -1 : 1);
    } else if (!event.is_repeat) { // a held key goes one step in or out
        return event.key == KEY_LEFT ? menu_back_out() : enter(event.key);
    }
    return SCREEN_MENU;
}

void menu_screen_describe(struct view *view)
{
    view->menu.item = item;
    view->menu.save_is_newer = journal_is_locked();
}
