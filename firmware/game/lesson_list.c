#include "lesson.h"

#define ANY MAX_TAKE
#define REASON_ANY_IDEA REASON_TABLE
#define FROM_TO(least, most) {least, most}

const ROM struct lesson lessons[LESSON_COUNT] = {
#define LESSON(name, ending, limit, piles, largest, idea, leaves, extra)       \
    {ENDING_##ending, limit,  piles,         largest,                          \
     REASON_##idea,   leaves, LESSON_##extra},
#include "each_lesson.h"
};

_Static_assert((int)LESSON_COUNT <= (int)MOST_LESSONS,
               "the save has room for 24 lessons");
