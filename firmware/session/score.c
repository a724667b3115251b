#include "score.h"

#include "../save/journal.h"
#include "../save/saved.h"
#include "settings.h"

enum { FIRST_AUTO_LEVEL = 1 };

static struct saved_score *const score = &saved.score;

void score_reset(void)
{
    saved_zero(score, sizeof *score);
    saved_set(&score->auto_level, FIRST_AUTO_LEVEL);
}

void score_erase(void)
{
    score_reset();
    journal_unlock();
}

static void add_one(uint16_t *count)
{
    if (*count < SCORE_MAX) {
        saved_set_word(count, (uint16_t)(*count + 1));
    }
}

int8_t score_run(void)
{
    return score->run;
}

static void set_run(int8_t run)
{
    saved_set((uint8_t *)&score->run, (uint8_t)run);
}

void score_end_run(void)
{
    set_run(0);
}

void score_end_streak(uint8_t level)
{
    saved_set_word(&score->stats[level][STAT_STREAK], 0);
    if (score->run > 0) {
        score_end_run();
    }
}

void score_count(uint8_t level, enum score_stat result)
{
    uint16_t *stats = score->stats[level];
    add_one(&stats[result]);
    if (result == STAT_WINS) {
        add_one(&stats[STAT_STREAK]);
        if (stats[STAT_STREAK] > stats[STAT_BEST_STREAK]) {
            add_one(&stats[STAT_BEST_STREAK]);
        }
        set_run(score->run > 0 ? 2 : 1);
    } else {
        score_end_streak(level);
        set_run(result != STAT_LOSSES ? 0 : score->run < 0 ? -2 : -1);
    }

    if (settings_get(SETTING_LEVEL) == LEVEL_AUTO) {
        uint8_t playing = score_auto_level();
        if (result == STAT_WINS && playing < LEVEL_COUNT - 1) {
            playing++;
        } else if (result == STAT_LOSSES && playing > 0) {
            playing--;
        }
        saved_set(&score->auto_level, playing);
    }
}

const uint16_t *score_stats(uint8_t level)
{
    return score->stats[level];
}

uint8_t score_auto_level(void)
{
    return score->auto_level < LEVEL_COUNT ? score->auto_level
                                           : LEVEL_COUNT - 1;
}

uint8_t score_playing_level(void)
{
    uint8_t level = settings_get(SETTING_LEVEL);
    return level == LEVEL_AUTO ? score_auto_level() : level;
}
