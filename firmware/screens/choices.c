#include "choices.h"

#include "../session/course.h"
#include "../session/score.h"
#include "../session/setup.h"
#include "banner.h"
#include "lesson.h"

static uint16_t ticked_takes;

uint8_t lessons_count(void)
{
    return LESSON_COUNT;
}

uint8_t lessons_present(void)
{
    return course_is_in_lesson() ? course_lesson() : course_next();
}

enum screen lessons_apply(uint8_t value)
{
    return lesson_screen_open(value);
}

// The player's own game comes last, and only while it is being played.
uint8_t games_count(void)
{
    return catalog_game_count + (games_present() == catalog_game_count);
}

uint8_t games_present(void)
{
    return setup_is_stock_game() || course_is_in_lesson() ? session_now()->game
                                                          : catalog_game_count;
}

enum screen games_apply(uint8_t value)
{
    if (value < catalog_game_count &&
        (value != games_present() || course_is_in_lesson())) {
        setup_choose_game(value);
    }
    return SCREEN_PLAY;
}

// Confirming the rules that are in use changes nothing.
static enum screen play_under(enum ending ending, uint16_t takes)
{
    struct rules rules = rules_of(ending, takes);
    enum refusal refusal = rules_are_equal(&rules, session_rules())
                               ? ACCEPTED
                               : setup_choose_rules(&rules);
    if (refusal == ACCEPTED) {
        return SCREEN_PLAY;
    }
    banner_refuse(refusal == REFUSED_NO_MOVE ? NOTICE_NO_MOVE
                                             : NOTICE_NEEDS_LIMIT);
    return SCREEN_CHOICE;
}

uint8_t endings_count(void)
{
    return ENDING_COUNT;
}

uint8_t endings_present(void)
{
    return session_rules()->ending;
}

enum screen endings_apply(uint8_t value)
{
    return play_under(value, rules_take_set(session_rules()));
}

// As limit_choice_takes() has them.
uint8_t limits_count(void)
{
    return LIMIT_CHOICES + (limits_present() == LIMIT_CHOICES);
}

uint8_t limits_present(void)
{
    uint8_t value = 0;
    while (limit_choice_takes(value, session_rules()) !=
           rules_take_set(session_rules())) {
        value++;
    }
    return value;
}

enum screen limits_apply(uint8_t value)
{
    return play_under(session_rules()->ending,
                      limit_choice_takes(value, session_rules()));
}

void choices_begin_takes(void)
{
    ticked_takes = rules_limit_takes(session_rules())
                       ? rules_take_set(session_rules())
                       : 0;
}

uint16_t choices_takes(void)
{
    return ticked_takes;
}

// The first value plays, and each of the others ticks that take.
uint8_t takes_count(void)
{
    return 1 + MAX_TAKE;
}

uint8_t takes_present(void)
{
    return 0;
}

enum screen takes_apply(uint8_t value)
{
    if (value == 0) {
        return play_under(session_rules()->ending,
                          rules_as_limited(ticked_takes));
    }
    ticked_takes ^= 1U << value;
    return SCREEN_CHOICE;
}

// No, and yes.
uint8_t erase_score_count(void)
{
    return 2;
}

uint8_t erase_score_present(void)
{
    return false;
}

enum screen erase_score_apply(uint8_t value)
{
    if (!value) {
        return SCREEN_MENU;
    }
    score_erase();
    banner_show(NOTICE_ERASED);
    return SCREEN_PLAY;
}

uint8_t erase_all_count(void)
{
    return erase_score_count();
}

uint8_t erase_all_present(void)
{
    return erase_score_present();
}

enum screen erase_all_apply(uint8_t value)
{
    if (value) {
        setup_erase_all();
    }
    return erase_score_apply(value);
}
