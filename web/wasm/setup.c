// Starts the game that the page asks for, and tells it which one is in
// progress.
#include "session/setup.h"

#include "screens/lesson.h"
#include "screens/screens.h"
#include "session/course.h"
#include "view/pages.h"
#include "web/wasm/export.h"
#include "web/wasm/interface.h"

static int32_t fields[FIELD_COUNT];

EXPORT int32_t *device_fields(void)
{
    return fields;
}

// What the fields leave unset is the game's own.
static struct game wanted_game(void)
{
    struct game game = catalog_games[fields[FIELD_GAME]];
    if (fields[FIELD_ENDING] != FIELD_UNSET) {
        game.rules.ending = (enum ending)fields[FIELD_ENDING];
    }
    if (fields[FIELD_TAKES] != FIELD_UNSET) {
        game.rules = rules_of(game.rules.ending, (uint16_t)fields[FIELD_TAKES]);
    }
    if (fields[FIELD_PILE_COUNT] != FIELD_UNSET) {
        game.kind = GAME_PILES;
        game.start.piles = (uint8_t)fields[FIELD_PILE_COUNT];
        for (int pile = 0; pile < MAX_PILES; pile++) {
            game.start.matches[pile] = (uint8_t)fields[FIELD_FIRST_PILE + pile];
        }
    } else if (game.kind == GAME_RANDOM) {
        game.start = (struct position){
            2, {catalog_matches, catalog_matches}}; // at their best
    }
    return game;
}

// Changes nothing.
EXPORT enum refusal device_check_fields(void)
{
    if (fields[FIELD_LESSON] != FIELD_UNSET) {
        return ACCEPTED;
    }
    struct game game = wanted_game();
    enum refusal refusal = session_check(&game.rules, &game.start);
    return refusal == REFUSED_LONE_PILE_TOO_LARGE &&
                   game.start.matches[0] <= MAX_LONE_PILE
               ? REFUSED_NO_LIMIT
               : refusal;
}

// They must have been accepted.
EXPORT void device_start_fields(void)
{
    if (fields[FIELD_LESSON] != FIELD_UNSET) {
        setup_start_lesson((uint8_t)fields[FIELD_LESSON]);
        screens_start(lesson_screen_open(course_lesson()));
        return;
    }
    uint8_t index = (uint8_t)fields[FIELD_GAME];
    struct game game = wanted_game();
    screens_start(SCREEN_PLAY);
    course_keep_page(0);
    if (game.kind == GAME_RANDOM) {
        do {
            setup_choose_game(index);
        } while (setup_choose_rules(&game.rules) != ACCEPTED);
    } else {
        setup_begin(index, &game.rules, &game.start,
                    fields[FIELD_PILE_COUNT] == FIELD_UNSET ? 0
                                                            : GAME_OWN_PILES);
    }
    screens_follow();
}

// Fills in the fields that would start the present game again.
EXPORT void device_tell_fields(void)
{
    for (int field = 0; field < FIELD_COUNT; field++) {
        fields[field] = FIELD_UNSET;
    }
    if (screens_showing() == SCREEN_LESSON || course_is_in_lesson()) {
        fields[FIELD_LESSON] = screens_showing() == SCREEN_LESSON
                                   ? page_lesson(course_page() - 1)
                                   : course_lesson();
        return;
    }
    fields[FIELD_GAME] = session_now()->game;
    if (!session_has_stock_rules()) {
        fields[FIELD_ENDING] = session_rules()->ending;
        fields[FIELD_TAKES] = rules_take_set(session_rules());
    }
    if (session_flags() & GAME_OWN_PILES) {
        fields[FIELD_PILE_COUNT] = session_history()->start.piles;
        for (int pile = 0; pile < MAX_PILES; pile++) {
            fields[FIELD_FIRST_PILE + pile] =
                session_history()->start.matches[pile];
        }
    }
}

// Whether a person has moved in a game that is not over.
EXPORT bool device_is_in_game(void)
{
    uint8_t machines_opening = session_actor(0) == ACTOR_MACHINE;
    return !session_now()->is_over &&
           session_history()->length > machines_opening;
}
