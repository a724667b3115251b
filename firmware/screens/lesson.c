#include "lesson.h"

#include "../session/course.h"
#include "../session/setup.h"
#include "../view/text.h"
#include "screens.h"

static struct lesson_view reading;

static enum screen turn_to(uint8_t page)
{
    reading.page = page;
    if (page < reading.page_count) {
        return SCREEN_LESSON;
    }
    // Reading the pages again keeps the lesson's game.
    if (reading.lesson != course_lesson() || session_now()->is_over) {
        setup_start_lesson(reading.lesson);
    }
    return SCREEN_PLAY;
}

enum screen lesson_screen_open(uint8_t lesson)
{
    reading.lesson = lesson;
    reading.page_count =
        text_lesson_pages(settings_get(SETTING_LANGUAGE), lesson);
    // The pixel display holds three, but two and two read better than three and
    // one.
    reading.pages_in_view = !device_has_pixels        ? 1
                            : reading.page_count == 4 ? 2
                                                      : 3;
    return turn_to(0);
}

enum screen lesson_screen_key(struct key_event event)
{
    if (event.is_repeat) {
        return SCREEN_LESSON;
    }
    if (event.key != KEY_UP && event.key != KEY_LEFT) {
        return turn_to(reading.page + reading.pages_in_view);
    }
    if (reading.page > 0) {
        return turn_to(reading.page - reading.pages_in_view);
    }
    return event.key == KEY_LEFT ? SCREEN_PLAY : SCREEN_LESSON;
}

void lesson_screen_describe(struct view *view)
{
    view->lesson = reading;
}
