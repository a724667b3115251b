// The player's progress through the lessons, which count from 0.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "../game/lesson.h"

// Whether the game in progress is a lesson's, and whose.
bool course_is_in_lesson(void);
uint8_t course_lesson(void);
bool course_lesson_has(enum lesson_extra extra);

// Clean wins in a row, in that lesson, up to LESSON_WINS_TO_PASS, where they
// stay.
uint8_t course_run(void);

const struct progress *course_progress(void);

// The first that is not passed; or the first, if all are.
uint8_t course_next(void);

// For session/.
void course_enter(uint8_t lesson);
void course_leave(void);
void course_break_run(void);
void course_count_win(void);
void course_migrate(void); // from an older save format
