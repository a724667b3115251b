#include "app/editor.h"

#include <string.h>

#include "app/arrows.h"
#include "app/banner.h"
#include "app/cue.h"
#include "app/keys.h"

static struct position draft;
static uint8_t chosen;
static uint8_t largest;

void editor_open(void)
{
    draft = saved.game.history.start;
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
}

static uint8_t start_game(void)
{
    if (memcmp(draft.matches, saved.game.history.start.matches, MAX_PILES) ==
        0) {
        return SCREEN_PLAY;
    }
    struct position start = {0};
    for (uint8_t pile = 0; pile < draft.piles; pile++) {
        if (draft.matches[pile] > 0) {
            start.matches[start.piles++] = draft.matches[pile];
        }
    }
    if (session_lay_out(&start) == ACCEPTED) {
        return SCREEN_PLAY;
    }
    banner_refuse(TEXT_NOT_PLAYABLE);
    return SCREEN_EDITOR;
}

uint8_t editor_key(uint8_t key, bool is_repeat)
{
    if (key == KEY_SELECT) {
        return start_game();
    }
    struct arrow arrow = draft.piles == 1 ? arrow_meaning_upright(key)
                                          : arrow_meaning(key, false);
    uint8_t *value = arrow.picks_pile ? &chosen : &draft.matches[chosen];
    uint8_t most = arrow.picks_pile ? (uint8_t)(draft.piles - 1) : largest;
    if (*value != (arrow.goes_up ? most : 0)) {
        *value = (uint8_t)(*value + (arrow.goes_up ? 1 : -1));
    } else if (key == KEY_LEFT && !is_repeat) {
        return SCREEN_MENU;
    } else {
        cue_raise(CUE_REFUSAL);
    }
    return SCREEN_EDITOR;
}

void editor_describe(struct view *view)
{
    view->lines[0].text = TEXT_EDITOR;
    view->piles = draft;
    view->move.pile = chosen;
}
