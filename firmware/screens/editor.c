#include "editor.h"

#include <string.h>

#include "../session/setup.h"
#include "../view/cue.h"
#include "arrows.h"
#include "banner.h"
#include "screens.h"

static struct position draft;
static uint8_t chosen;
static uint8_t largest;

enum screen editor_open(void)
{
    draft = session_history()->start;
    largest = session_now()->table->matches;
    // A long pile stays alone, and is edited as a number.
    bool is_game_of_one_pile =
        catalog_games[session_now()->game].start.piles == 1;
    if (draft.piles > 1 ||
        (!is_game_of_one_pile && draft.matches[0] <= catalog_matches)) {
        draft.piles = catalog_piles;
        largest = catalog_matches;
    }
    chosen = 0;
    return SCREEN_EDITOR;
}

static enum screen start_game(void)
{
    struct position start = {0};
    for (uint8_t pile = 0; pile < draft.piles; pile++) {
        if (draft.matches[pile] > 0) {
            start.matches[start.piles++] = draft.matches[pile];
        }
    }
    bool is_unchanged =
        !session_now()->is_over &&
        memcmp(draft.matches, session_history()->start.matches, MAX_PILES) == 0;
    if (is_unchanged || setup_lay_out(&start) == ACCEPTED) {
        return SCREEN_PLAY;
    }
    banner_refuse(NOTICE_NOT_PLAYABLE);
    return SCREEN_EDITOR;
}

// Leaving by LEFT needs a fresh press, so that holding it to empty a pile does
// not throw the work away.
enum screen editor_screen_key(struct key_event event)
{
    enum key key = event.key;
    if (key == KEY_SELECT) {
        return start_game();
    }
    struct arrow arrow = draft.piles == 1 ? arrow_meaning_upright(key)
                                          : arrow_meaning(key, false);
    uint8_t *value = arrow.picks_pile ? &chosen : &draft.matches[chosen];
    uint8_t most = arrow.picks_pile ? (uint8_t)(draft.piles - 1) : largest;
    if (*value != (arrow.goes_up ? most : 0)) {
        *value = (uint8_t)(*value + (arrow.goes_up ? 1 : -1));
    } else if (key == KEY_LEFT && !event.is_repeat) {
        return SCREEN_MENU;
    } else {
        cue_raise(CUE_REFUSAL);
    }
    return SCREEN_EDITOR;
}

void editor_screen_describe(struct view *view)
{
    view->piles = draft;
    view->marked.pile = chosen;
}
