#include "menu.h"

#include "../save/journal.h"
#include "../session/setup.h"
#include "../view/cue.h"
#include "banner.h"
#include "choice.h"
#include "editor.h"
#include "score.h"
#include "screens.h"

static enum menu_item item;

enum screen menu_open(void)
{
    settings_note_menu();
    item = ITEM_HINT;
    return SCREEN_MENU;
}

static void act(void)
{
    if (item == ITEM_NEW_GAME) {
        setup_start_again();
    } else if (item == ITEM_UNDO) {
        if (session_undo() != ACCEPTED) {
            banner_refuse(NOTICE_NOTHING_TO_UNDO);
        }
    } else if (session_ask_hint() != ACCEPTED) {
        banner_refuse(NOTICE_GAME_OVER);
    }
}

enum screen menu_screen_key(struct key_event event)
{
    enum key key = event.key;
    if (event.is_repeat && key > KEY_DOWN) {
        return SCREEN_MENU; // a held key goes one step in or out
    }
    if (key == KEY_LEFT) {
        if (!menu_item_is_setting(item)) {
            return SCREEN_PLAY;
        }
        item = ITEM_SETTINGS;
    } else if (key == KEY_UP || key == KEY_DOWN) {
        item = menu_item_after(item, key == KEY_UP ? -1 : 1);
    } else if (item == ITEM_SETTINGS) {
        item = FIRST_SETTING;
    } else if (item == ITEM_PILES) {
        return editor_open();
    } else if (item == ITEM_SCORE) {
        return score_screen_open();
    } else if (item > ITEM_NEW_GAME) {
        return choice_open(item);
    } else if (key == KEY_SELECT) {
        act();
        return SCREEN_PLAY;
    } else {
        cue_raise(CUE_REFUSAL); // only SELECT changes anything
    }
    return SCREEN_MENU;
}

void menu_screen_describe(struct view *view)
{
    view->menu.item = item;
    view->menu.save_is_newer = journal_is_locked();
}
