#include "setup.h"

#include <string.h>

#include "../base/dice.h"
#include "../save/journal.h"
#include "../save/saved.h"
#include "course.h"
#include "score.h"
#include "tally.h"

enum { FEWEST_RANDOM_PILES = 3 };

// The stored seed moves on with each draw, so that the next power-on draws
// something else even if nothing else differs.
static void keep_seed(void)
{
    saved_set_word(&saved.seed, dice_roll());
}

static uint8_t draw(uint8_t sides)
{
    keep_seed();
    return dice_below(sides);
}

static uint8_t flag_of_who_begins(const struct rules *rules,
                                  const struct position *start)
{
    enum first first = settings_get(SETTING_FIRST);
    if (first == FIRST_ASK) {
        return GAME_ASKS_WHO_BEGINS;
    }
    bool other_side_begins = first == FIRST_FAIR
                                 ? !settings_get(SETTING_TWO_PLAYERS) &&
                                       !advice_is_winning(rules, start)
                             : first == FIRST_TOSS ? draw(2)
                                                   : first == FIRST_MACHINE;
    return other_side_begins ? GAME_OTHER_SIDE_BEGAN : 0;
}

enum refusal setup_begin(uint8_t game, const struct rules *rules,
                         const struct position *start, uint8_t flags)
{
    enum refusal refusal = session_check(rules, start);
    if (refusal == ACCEPTED) {
        tally_leave();
        course_leave();
        session_begin(game, rules, start,
                      (flags & GAME_OWN_PILES) |
                          flag_of_who_begins(rules, start));
    }
    return refusal;
}

static void draw_piles(struct position *start)
{
    uint8_t choices = (uint8_t)(catalog_piles - FEWEST_RANDOM_PILES + 1);
    *start = (struct position){
        .piles = (uint8_t)(FEWEST_RANDOM_PILES + draw(choices))};
    for (uint8_t pile = 0; pile < start->piles; pile++) {
        start->matches[pile] = (uint8_t)(1 + draw(catalog_matches));
    }
}

// What the player has not chosen comes from games.def, which may have changed
// since the game was saved. If the two no longer go together, all of it does.
static void start_game(uint8_t game, uint8_t flags)
{
    for (;;) {
        struct game chosen = catalog_games[game];
        bool is_drawn = false;
        if (!(flags & GAME_STOCK_RULES)) {
            chosen.rules = *session_rules();
        }
        if (flags & GAME_OWN_PILES) {
            chosen.start = session_history()->start;
        } else if (chosen.kind == GAME_RANDOM) {
            draw_piles(&chosen.start);
            is_drawn = true;
        }
        if (setup_begin(game, &chosen.rules, &chosen.start, flags) ==
            ACCEPTED) {
            return;
        }
        // Random piles may only have been too short for the smallest take.
        if (!is_drawn || rules_smallest_take(&chosen.rules) > catalog_matches) {
            flags = GAME_STOCK_RULES;
        }
    }
}

void setup_choose_game(uint8_t game)
{
    start_game(game, GAME_STOCK_RULES);
    score_end_run();
}

// A lesson's piles count as the player's own, and so are never scored. They go
// under the first game, so that a board that lacks the last one resumes them.
void setup_start_lesson(uint8_t lesson)
{
    struct rules rules;
    struct position start;
    do {
        lesson_draw(lesson, &rules, &start);
    } while (memcmp(&start, &session_history()->start, sizeof start) == 0);
    keep_seed();
    tally_leave();
    course_enter(lesson);
    session_begin(0, &rules, &start,
                  course_extra() >= LESSON_ASKS
                      ? GAME_OWN_PILES | GAME_ASKS_WHO_BEGINS
                      : GAME_OWN_PILES);
}

void setup_start_again(void)
{
    if (course_is_in_lesson()) {
        setup_start_lesson(course_lesson());
    } else {
        start_game(session_now()->game, session_flags());
    }
}

enum refusal setup_lay_out(const struct position *start)
{
    return setup_begin(session_now()->game, session_rules(), start,
                       GAME_OWN_PILES);
}

enum refusal setup_choose_rules(const struct rules *rules)
{
    enum refusal refusal = setup_begin(
        session_now()->game, rules, &session_history()->start, session_flags());
    return refusal == REFUSED_LONE_PILE_TOO_LARGE ? REFUSED_NO_LIMIT : refusal;
}

void setup_erase_all(void)
{
    settings_reset();
    course_erase();
    setup_choose_game(0);
    score_erase();
}

bool setup_is_stock_game(void)
{
    return session_has_stock_rules() && !(session_flags() & GAME_OWN_PILES);
}

bool setup_resume(void)
{
    enum journal_content content = journal_load();
    bool is_new = content < JOURNAL_OLDER;
    if (content == JOURNAL_OLDER) {
        course_migrate();
        settings_migrate();
    }
    settings_load(is_new);
    if (is_new) {
        score_reset();
    }
    dice_stir(saved.seed);
    enum refusal refusal = session_resume();
    if (refusal != ACCEPTED) {
        struct saved_game game = *record_whole();
        record_set_flags(0); // so that leaving it ends no streak
        start_game(session_now()->game, GAME_STOCK_RULES);
        if (refusal == REFUSED_TOO_MANY_PILES ||
            refusal == REFUSED_PILE_TOO_LARGE) {
            saved_keep_game(&game);
        }
    }
    return !is_new;
}

enum warning setup_warning(void)
{
    return journal_is_locked()       ? WARNING_NEWER_SAVE
           : saved_is_keeping_game() ? WARNING_GAME_TOO_LARGE
                                     : WARNING_NONE;
}
