// The player's progress through the lessons, which count from 0.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "../game/lesson.h"

// Whether the game in progress is a lesson's, and whose.
bool course_is_in_lesson(void);
uint8_t course_lesson(void);
enum lesson_extra course_extra(void); // LESSON_PLAIN outside lessons

// Clean wins in a row, in that lesson. They stay at LESSON_WINS_TO_PASS, but
// the exam's go on.
uint8_t course_run(void);
uint8_t course_best_run(void);
bool course_run_passes(void);

// The page that is being read, from 1; or 0.
uint8_t course_page(void);
void course_keep_page(uint8_t page);

const struct progress *course_progress(void);

// The first that is not passed; or the first, if all are.
uint8_t course_next(void);

// For session/.
void course_enter(uint8_t lesson);
void course_leave(void);
void course_erase(void);
void course_break_run(void);
void course_count_win(void);
void course_migrate(void); // from an older save format
