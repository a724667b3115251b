// What the page's own controls list and set: games, lessons and settings.
#include <string.h>

#include "screens/screens.h"
#include "session/course.h"
#include "session/session.h"
#include "web/wasm/caption.h"
#include "web/wasm/export.h"

EXPORT int device_language_count(void)
{
    return language_count;
}

EXPORT const char *device_language_code(uint8_t language)
{
    static char code[3];
    memcpy(code, &language_codes[language], 2);
    return code;
}

EXPORT int device_setting(enum setting setting)
{
    return settings_get(setting);
}

// The game goes on under it.
EXPORT void device_set(enum setting setting, uint8_t value)
{
    session_set(setting, value);
    screens_follow();
}

EXPORT void device_forbid_help(bool is_forbidden)
{
    session_forbid_help(is_forbidden);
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
