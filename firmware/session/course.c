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

uint8_t course_run(void)
{
    return course->run;
}

uint16_t course_passed(void)
{
    return course->passed;
}

uint8_t course_next(void)
{
    uint8_t lesson = 0;
    for (uint16_t passed = course->passed; passed & 1; passed >>= 1) {
        lesson++;
    }
    return lesson < LESSON_COUNT ? lesson : 0;
}

void course_enter(uint8_t lesson)
{
    if (lesson != course_lesson()) {
        saved_set(&course->lesson, (uint8_t)(lesson + 1));
        course_break_run();
    }
}

void course_leave(void)
{
    saved_set(&course->lesson, 0);
}

NOINLINE void course_break_run(void)
{
    saved_set(&course->run, 0);
}

void course_count_win(void)
{
    if (course->run < LESSON_WINS_TO_PASS) {
        saved_set(&course->run, (uint8_t)(course->run + 1));
    }
    if (course->run == LESSON_WINS_TO_PASS) {
        saved_set_word(&course->passed,
                       (uint16_t)(course->passed | 1U << course_lesson()));
    }
}
