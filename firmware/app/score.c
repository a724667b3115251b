#include "app/score.h"

#include "app/journal.h"

enum { FIRST_AUTO_LEVEL = 1 };

void score_reset(void)
{
    uint8_t *bytes = (uint8_t *)saved.score;
    for (uint8_t i = 0; i < sizeof saved.score; i++) {
        saved_set(&bytes[i], 0);
    }
    saved_set(&saved.auto_level, FIRST_AUTO_LEVEL);
}

void score_erase(void)
{
    score_reset();
    journal_unlock();
}

static void add_one(uint16_t *figure)
{
    if (*figure < SCORE_MAX) {
        saved_set_word(figure, (uint16_t)(*figure + 1));
    }
}

void score_count(uint8_t level, uint8_t result)
{
    uint16_t *figures = saved.score[level];
    add_one(&figures[result]);
    if (result == FIGURE_WINS) {
        add_one(&figures[FIGURE_STREAK]);
        if (figures[FIGURE_STREAK] > figures[FIGURE_BEST_STREAK]) {
            add_one(&figures[FIGURE_BEST_STREAK]);
        }
    } else {
        saved_set_word(&figures[FIGURE_STREAK], 0);
    }

    if (saved.settings[SETTING_LEVEL] == LEVEL_AUTO) {
        uint8_t playing = score_playing_level();
        if (result == FIGURE_WINS && playing < LEVEL_COUNT - 1) {
            playing++;
        } else if (result == FIGURE_LOSSES && playing > 0) {
            playing--;
        }
        saved_set(&saved.auto_level, playing);
    }
}

uint8_t score_playing_level(void)
{
    uint8_t level = saved.settings[SETTING_LEVEL];
    if (level == LEVEL_AUTO) {
        level = saved.auto_level;
    }
    return level < LEVEL_COUNT ? level : LEVEL_COUNT - 1;
}
