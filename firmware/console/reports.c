#include "reports.h"

#include <stddef.h>

#include "../game/listing.h"
#include "../session/course.h"
#include "../session/score.h"
#include "../session/session.h"
#include "line.h"
#include "long_reply.h"
#include "output.h"
#include "reply.h"

_Static_assert((int)LISTING_PIECE_MAX <= (int)OUTPUT_MAX, "a piece must fit");

union long_reply long_reply;

static bool say_help(uint8_t index)
{
    uint8_t game = (uint8_t)(index - (usage_of_setting(SETTING_COUNT)));
    if (index <= SAY_LANGUAGE) {
        say_line(index);
    } else if (game < catalog_game_count) {
        if (game == 0) {
            say(SAY_GAMES);
        }
        say_game_name(game);
    } else {
        say(SAY_END_OF_LINE);
        return false;
    }
    return true;
}

void report_help(void)
{
    reply_finish_after(say_help);
}

// A command's name, and then its choice of this index, out of its usage.
static void say_choice(enum say command, uint8_t index)
{
    char *end = output_peek(command);
    while (*end++ != ' ') {
    }
    const char *word = end;
    while (index > 0) {
        index -= *word++ == '|';
    }
    while (!line_ends_word(*word)) {
        *end++ = *word++;
    }
    output_extend_to(end);
}

static bool say_settings(uint8_t index)
{
    enum { GAME_LINE, RULES_LINE, FIRST_SETTING_LINE };
    uint8_t setting = (uint8_t)(index - FIRST_SETTING_LINE);
    if (index == GAME_LINE && course_is_in_lesson()) {
        say_value(SAY_LESSON_IS, course_lesson() + 1U);
    } else if (index == GAME_LINE) {
        say(SAY_GAME_IS);
        say_game_name(session_now()->game);
    } else if (index == RULES_LINE) {
        say_choice(SAY_RULES, session_rules()->ending);
        if (rules_limit_takes(session_rules())) {
            say_value(SAY_TAKES_ARE, rules_take_set(session_rules()));
        }
    } else {
        say_choice(usage_of_setting(setting), settings_get(setting));
    }
    say(SAY_END_OF_LINE);
    return setting != SETTING_COUNT - 1;
}

void report_settings(void)
{
    reply_finish_after(say_settings);
}

static bool is_winning(const struct position *sorted)
{
    return advice_is_winning(&long_reply.listing.rules, sorted);
}

static bool say_table(uint8_t index)
{
    (void)index;
    const char *end = listing_next(&long_reply.listing, output_end());
    if (end != NULL) {
        output_extend_to(end);
    }
    return end != NULL;
}

void report_table(void)
{
    listing_begin(&long_reply.listing, &session_history()->start,
                  session_rules(), is_winning);
    reply_finish_after(say_table);
}

static bool say_score(uint8_t index)
{
    enum { STATS = STAT_BEST_STREAK + 1 };
    uint8_t level = index / STATS, stat = index % STATS;
    if (stat == 0) {
        say_value(SAY_STATS_OF, level + 1U);
    }
    say_value(PICK(stat, SAY_STAT_WINS, SAY_STAT_HELPED_WINS, SAY_STAT_LOSSES,
                   SAY_STAT_BEST_STREAK),
              score_stats(level)[stat]);
    return index < LEVEL_COUNT * STATS - 1;
}

void report_score(void)
{
    reply_finish_after(say_score);
}
