// The lessons of lessons.def, and the games that each sets.
#pragma once

#include "../base/compiler.h"
#include "progress.h"
#include "reason.h"

enum {
#define LESSON(name, ...) LESSON_##name,
#include DEF_FILE(../lessons)
#undef LESSON
    LESSON_COUNT
};

enum { LESSON_WINS_TO_PASS = PROGRESS_PASSED, LESSON_RACE_GOAL = 110 };

enum PACKED lesson_extra { LESSON_PLAIN, LESSON_TUTOR, LESSON_RACE };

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

// A start that is V, and that the lesson's idea wins.
void lesson_draw(uint8_t lesson, struct rules *rules, struct position *start);
