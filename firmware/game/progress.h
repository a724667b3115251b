// How far the player has come in each lesson. Part of the saved state.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MOST_LESSONS = 24, PROGRESS_PASSED = 3 };

// Two bits a lesson: its clean wins in a row, up to PROGRESS_PASSED, which
// stays.
struct progress {
    uint8_t bits[MOST_LESSONS / 4];
};

static inline uint8_t progress_in(const struct progress *progress,
                                  uint8_t lesson)
{
    return progress->bits[lesson / 4] >> lesson % 4 * 2 & PROGRESS_PASSED;
}

static inline bool progress_is_passed(const struct progress *progress,
                                      uint8_t lesson)
{
    return progress_in(progress, lesson) == PROGRESS_PASSED;
}
