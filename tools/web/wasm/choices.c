// What the page's own controls show and choose: games, lessons and settings.
#include <string.h>

#include "app/app.h"
#include "base/decimal.h"
#include "screens/lesson.h"
#include "screens/screens.h"
#include "session/course.h"
#include "session/session.h"
#include "web/wasm/caption.h"
#include "web/wasm/export.h"

EXPORT const char *device_language(void)
{
    static char code[3];
    memcpy(code, &language_codes[settings_get(SETTING_LANGUAGE)], 2);
    return code;
}

EXPORT bool device_has_sound(void)
{
    return app_sound_is_on();
}

EXPORT int device_game_count(void)
{
    return catalog_game_count;
}

EXPORT const char *device_game_name(uint8_t game)
{
    return catalog_games[game].name;
}

EXPORT const char *device_game_title(uint8_t game)
{
    return caption_of_text(text_of_game(catalog_games[game].line));
}

EXPORT int device_lesson_count(void)
{
    return LESSON_COUNT;
}

EXPORT const char *device_lesson_title(uint8_t lesson)
{
    return caption_of_text(text_of_lesson(lesson));
}

// A bit for each.
EXPORT int device_lessons_passed(void)
{
    int passed = 0;
    for (uint8_t lesson = 0; lesson < LESSON_COUNT; lesson++) {
        passed |= progress_is_passed(course_progress(), lesson) << lesson;
    }
    return passed;
}

// After the console has started a game: the lesson's pages, or else the piles.
EXPORT void device_show_start(void)
{
    if (course_is_in_lesson()) {
        screens_start(lesson_screen_open(course_lesson()));
    } else if (screens_showing() != SCREEN_PLAY) {
        screens_start(SCREEN_PLAY);
    }
}

// Whether a person has moved in a game that is not over.
EXPORT bool device_is_in_game(void)
{
    uint8_t machines_opening = session_actor(0) == ACTOR_MACHINE;
    return !session_now()->is_over &&
           session_history()->length > machines_opening;
}

// What follows the # in a link to the start of the present game.
EXPORT const char *device_link(void)
{
    static char link[96];
    char *end = link;
    if (course_is_in_lesson()) {
        *decimal_write(stpcpy(end, "lesson="), course_lesson() + 1U) = '\0';
        return link;
    }
    end = stpcpy(stpcpy(end, "game="), device_game_name(session_now()->game));
    if (!session_has_stock_rules()) {
        const struct rules *rules = session_rules();
        end = stpcpy(end, rules->ending == ENDING_MISERE ? "&ending=misere"
                                                         : "&ending=normal");
        end =
            stpcpy(end, rules_limit_takes(rules) ? "&takes=1-3" : "&takes=any");
    }
    if (session_flags() & GAME_OWN_PILES) {
        const struct position *start = &session_history()->start;
        for (uint8_t pile = 0; pile < start->piles; pile++) {
            end = stpcpy(end, pile == 0 ? "&piles=" : ",");
            end = decimal_write(end, start->matches[pile]);
        }
    }
    *end = '\0';
    return link;
}
