#include "editor.h"

#include <string.h>

#include "../session/setup.h"
#include "../view/cue.h"
#include "banner.h"
#include "screens.h"

static struct position draft;
static uint8_t chosen;

// A total is always one number.
static void fit_draft(void)
{
    bool is_number = draft.matches[0] > catalog_matches || session_goal() > 0;
    draft.piles = is_number ? 1 : catalog_piles;
}

enum screen editor_screen_open(void)
{
    draft = session_history()->start;
    chosen = 0;
    fit_draft();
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
    banner_refuse(NOTICE_NO_MOVE);
    return SCREEN_EDITOR;
}

struct arrow editor_arrow(enum key key)
{
    struct arrow arrow = arrow_meaning(key, false);
    return draft.piles == 1 && (key != KEY_RIGHT || arrow.picks_pile)
               ? arrow_meaning_upright(key)
               : arrow;
}

// Leaving by LEFT needs a fresh press, so that holding it to empty a pile does
// not throw the work away.
enum screen editor_screen_key(struct key_event event)
{
    enum key key = event.key;
    if (key == KEY_SELECT) {
        return start_game();
    }
    struct arrow arrow = editor_arrow(key);
    bool is_alone = position_total(&draft) == draft.matches[0] && chosen == 0;
    uint8_t *value = arrow.picks_pile ? &chosen : &draft.matches[chosen];
    uint8_t most =
        arrow.picks_pile
            ? (uint8_t)(draft.piles - 1)
            : session_longest_pile(session_rules(), is_alone ? 1 : draft.piles);
    if (*value != (arrow.goes_up ? most : 0)) {
        *value = (uint8_t)(*value + (arrow.goes_up ? 1 : -1));
        fit_draft();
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
