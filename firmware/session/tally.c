#include "tally.h"

#include "course.h"
#include "record.h"
#include "score.h"

static bool is_scored(void)
{
    return !(session_flags() & (GAME_UNSCORED | GAME_OWN_PILES));
}

void tally_leave(void)
{
    if (is_scored() && (session_flags() & GAME_SPOILT)) {
        score_end_streak(record_level());
    }
}

// Once the player has beaten the best defence, it would only be learnt by
// heart.
struct manner tally_note_manner(void)
{
    uint8_t level =
        course_is_in_lesson() ? LEVEL_COUNT - 1 : score_playing_level();
    if (level < record_level()) {
        tally_leave(); // that level
        record_set_level(level);
    }
    return (struct manner){level, course_is_in_lesson()
                                      ? course_run() > 0
                                      : score_stats(level)[STAT_STREAK] > 0};
}

void tally_note_slip(void)
{
    tally_note_manner();
    record_add_flag(GAME_SPOILT);
    course_break_run();
}

void tally_result(void)
{
    bool is_won = session_winner() != ACTOR_MACHINE;
    if (session_history()->length == 1) {
        // The machine has not played, or the player has not.
        tally_note_manner();
        if (session_actor(0) == ACTOR_MACHINE) {
            record_add_flag(is_won ? GAME_HELPED : GAME_UNSCORED);
        }
    }
    bool is_helped = session_flags() & GAME_HELPED;
    if (is_scored()) {
        score_count(record_level(), !is_won     ? STAT_LOSSES
                                    : is_helped ? STAT_HELPED_WINS
                                                : STAT_WINS);
    } else if (is_won && !is_helped) {
        course_count_win();
    }
    record_add_flag(GAME_UNSCORED);
}
