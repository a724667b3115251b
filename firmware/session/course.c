#include "course.h"

#include "../save/saved.h"

static struct saved_course *const course = &saved.course;

NOINLINE uint8_t course_lesson(void)
{
    return (uint8_t)(course->lesson - 1);
}

bool course_is_in_lesson(void)
{
    return course_lesson() < LESSON_COUNT;
}

bool course_lesson_has(enum lesson_extra extra)
{
    return course_is_in_lesson() && lessons[course_lesson()].extra == extra;
}

const struct progress *course_progress(void)
{
    return &saved.progress;
}

uint8_t course_run(void)
{
    return course_is_in_lesson() ? progress_in(&saved.progress, course_lesson())
                                 : 0;
}

uint8_t course_next(void)
{
    for (uint8_t lesson = 0; lesson < LESSON_COUNT; lesson++) {
        if (!progress_is_passed(&saved.progress, lesson)) {
            return lesson;
        }
    }
    return 0;
}

void course_enter(uint8_t lesson)
{
    saved_set(&course->lesson, (uint8_t)(lesson + 1));
}

void course_leave(void)
{
    saved_set(&course->lesson, 0);
}

// Does nothing to a lesson that is passed.
static void set_run(uint8_t lesson, uint8_t run)
{
    if (lesson < LESSON_COUNT && !progress_is_passed(&saved.progress, lesson)) {
        uint8_t *bits = &saved.progress.bits[lesson / 4];
        uint8_t change = progress_in(&saved.progress, lesson) ^ run;
        saved_set(bits, (uint8_t)(*bits ^ change << lesson % 4 * 2));
    }
}

void course_break_run(void)
{
    set_run(course_lesson(), 0);
}

void course_count_win(void)
{
    set_run(course_lesson(), course_run() + 1);
}

// Format 2 had a bit for each lesson passed in the first two bytes, and the run
// of the present lesson in the last.
void course_migrate(void)
{
    uint16_t passed = (uint16_t)(course->best_run << 8 | course->page);
    for (uint8_t lesson = 0; passed != 0; lesson++, passed >>= 1) {
        set_run(lesson, passed & 1 ? PROGRESS_PASSED : 0);
    }
    set_run(course_lesson(), course->run & PROGRESS_PASSED);
    course->page = course->best_run = course->run = 0;
}
