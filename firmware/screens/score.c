// The score: UP and DOWN go through its counts, RIGHT to the next level.
#include <string.h>

#include "../game/opponent.h"
#include "../session/score.h"
#include "arrows.h"
#include "screens.h"

enum { SHOWN_STATS = STAT_BEST_STREAK + 1, PAGES = LEVEL_COUNT * SHOWN_STATS };

static uint8_t page;

enum screen score_screen_open(void)
{
    page = (uint8_t)(score_playing_level() * SHOWN_STATS);
    return SCREEN_SCORE;
}

enum screen score_screen_key(struct key_event event)
{
    if (event.key == KEY_LEFT) {
        return SCREEN_MENU;
    }
    // A display with lists shows a whole level at once.
    for (uint8_t steps = event.key > KEY_DOWN || device_has_lists ? SHOWN_STATS
                                                                  : 1;
         steps > 0; steps--) {
        page = arrow_step(page, PAGES, event.key);
    }
    return SCREEN_SCORE;
}

void score_screen_describe(struct view *view)
{
    view->score.level = page / SHOWN_STATS;
    view->score.stat = page % SHOWN_STATS;
    memcpy(view->score.stats, score_stats(view->score.level),
           sizeof view->score.stats);
}
