// The lessons of lessons.def, and the games that each sets.
#pragma once

#include "../base/compiler.h"
#include "progress.h"
#include "reason.h"

enum {
#define LESSON(name, ...) LESSON_##name,
#include "each_lesson.h"
    LESSON_COUNT
};

enum {
    LESSON_WINS_TO_PASS = PROGRESS_PASSED,
    EXAM_WINS_TO_PASS = 5,
    LESSON_RACE_GOAL = 110
};

// From LESSON_ASKS on, the pupil chooses who begins.
enum PACKED lesson_extra {
    LESSON_PLAIN,
    LESSON_TUTOR,
    LESSON_AID,
    LESSON_RACE,
    LESSON_ASKS,
    LESSON_EXAM
};

struct range {
    uint8_t least;
    uint8_t most;
};

struct lesson {
    enum ending ending;
    uint8_t limit;
    struct range piles;
    uint8_t largest;
    enum reason_kind idea; // REASON_TABLE stands for any
    struct range leaves;
    enum lesson_extra extra;
};

extern const ROM struct lesson lessons[LESSON_COUNT];

// Whether the start is V, and the lesson's idea wins it.
bool lesson_fits(uint8_t lesson, const struct rules *rules,
                 const struct position *start);
uint8_t lesson_smallest_pile(uint8_t lesson);

uint8_t lesson_wins_to_pass(uint8_t lesson);

// The one that teaches this reason.
uint8_t lesson_behind(const struct reason *reason, enum ending ending);

// Draws starts until one fits; the build has checked that some do. Where the
// pupil chooses who begins, half of them are then played on to P.
void lesson_draw(uint8_t lesson, struct rules *rules, struct position *start);
