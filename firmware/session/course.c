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

enum lesson_extra course_extra(void)
{
    return course_is_in_lesson() ? lessons[course_lesson()].extra
                                 : LESSON_PLAIN;
}

const struct progress *course_progress(void)
{
    return &saved.progress;
}

uint8_t course_run(void)
{
    return !course_is_in_lesson() ? 0
           : course_extra() == LESSON_EXAM
               ? course->run
               : progress_in(&saved.progress, course_lesson());
}

uint8_t course_best_run(void)
{
    return course->best_run;
}

bool course_run_passes(void)
{
    return course_is_in_lesson() &&
           course_run() == lesson_wins_to_pass(course_lesson());
}

uint8_t course_page(void)
{
    return course->page;
}

void course_keep_page(uint8_t page)
{
    saved_set(&course->page, page);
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

void course_erase(void)
{
    saved_zero(course, sizeof *course);
    saved_zero(&saved.progress, sizeof saved.progress);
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

static void note_run(uint8_t run)
{
    if (course_extra() == LESSON_EXAM) {
        saved_set(&course->run, run);
        if (run > course->best_run) {
            saved_set(&course->best_run, run);
        }
        run = run >= EXAM_WINS_TO_PASS ? PROGRESS_PASSED : 0;
    }
    set_run(course_lesson(), run);
}

void course_break_run(void)
{
    note_run(0);
}

void course_count_win(void)
{
    uint8_t run = course_run();
    note_run(run + (run < UINT8_MAX));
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
