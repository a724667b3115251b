// check-lessons: refuses a line of lessons.def that a board could not set, or
// that the table contradicts. It is linked with the chip's own code, and the
// table of the smallest display.
#include <err.h>
#include <stdlib.h>

#include "game/advice.h"
#include "game/catalog.h"
#include "view/pages.h"

#define LIST(...)                                                              \
    {                                                                          \
        sizeof(uint8_t[]){__VA_ARGS__},                                        \
        {                                                                      \
            __VA_ARGS__                                                        \
        }                                                                      \
    }
enum { P, V };

// In the order of pages[].
static const struct source {
    int line;
    struct position piles;
    bool is_winning;
} sources[] = {
#define LESSON(...) {.line = __LINE__},
#define PAGE(name, piles, verdict, drawing) {__LINE__, LIST piles, verdict},
#define AGAIN PAGE
#define ASK(piles, verdict) {__LINE__, LIST piles, verdict},
#define WORKED ASK
#include "game/each_lesson.h"
};

// Steps through every start of so many piles, as an odometer does.
static bool next_start(struct position *start, uint8_t least, uint8_t most)
{
    for (uint8_t pile = 0; pile < start->piles; pile++) {
        if (start->matches[pile]++ < most) {
            return true;
        }
        start->matches[pile] = least;
    }
    return false;
}

static int count_games(uint8_t index)
{
    const struct lesson *lesson = &lessons[index];
    uint8_t least = lesson_smallest_pile(index);
    struct rules rules;
    rules_init(&rules, lesson->ending, lesson->limit);
    int count = 0;
    for (uint8_t piles = lesson->piles.least; piles <= lesson->piles.most;
         piles++) {
        struct position start = {.piles = piles};
        for (uint8_t pile = 0; pile < piles; pile++) {
            start.matches[pile] = least;
        }
        do {
            count += lesson_fits(index, &rules, &start);
        } while (next_start(&start, least, lesson->largest));
    }
    return count;
}

static const char *fault_of_lesson(uint8_t index)
{
    const struct lesson *lesson = &lessons[index];
    bool is_long = lesson->piles.most == 1 && lesson->limit < MAX_TAKE;
    if (lesson->limit < 2 || lesson->limit > MAX_TAKE) {
        return "a limit is from 2 to 14, or ANY";
    }
    if (lesson->piles.least < 1 || lesson->largest < 2) {
        return "it needs a pile of at least 2";
    }
    if (lesson->piles.most > catalog_piles ||
        lesson->largest > (is_long ? LESSON_RACE_GOAL : catalog_matches)) {
        return "it is too large for some display";
    }
    if (lesson->extra == LESSON_RACE && !is_long) {
        return "a race is one pile, with a limit";
    }
    return count_games(index) < 2 ? "fewer than two games fit its piles, its "
                                    "idea and what it leaves"
                                  : nullptr;
}

static const char *fault_of_page(uint8_t page)
{
    const struct lesson *lesson = &lessons[page_lesson(page)];
    const struct position *piles = &sources[page].piles;
    bool is_long = piles->piles == 1 && lesson->limit < MAX_TAKE;
    if (piles->piles > catalog_piles ||
        position_largest_pile(piles) >
            (is_long ? LESSON_RACE_GOAL : catalog_matches)) {
        return "it is too large for some display";
    }
    struct rules rules;
    rules_init(&rules, lesson->ending, lesson->limit);
    if (!position_has_move(piles, &rules)) {
        return "it has no match";
    }
    bool is_winning = advice_is_winning(&rules, piles);
    if (is_winning != sources[page].is_winning) {
        return is_winning ? "the table says V" : "the table says P";
    }
    if (pages[page].kind ==
        (is_winning ? (enum page_kind)DRAW_PATTERN : PAGE_MOVE)) {
        return "only V has a winning MOVE, and only P a PATTERN";
    }
    return nullptr;
}

static const char *fault_of(uint8_t page)
{
    bool is_last =
        page + 1 == PAGE_COUNT_IN_COURSE || pages[page + 1].kind == PAGE_TITLE;
    const char *fault = pages[page].kind == PAGE_TITLE
                            ? fault_of_lesson(page_lesson(page))
                            : fault_of_page(page);
    if (fault == nullptr && is_last != (pages[page].kind == PAGE_WORKED_GAME)) {
        return "a lesson ends with its one WORKED game";
    }
    return fault;
}

int main(void)
{
    for (uint8_t page = 0; page < PAGE_COUNT_IN_COURSE; page++) {
        const char *fault = fault_of(page);
        if (fault != nullptr) {
            errx(EXIT_FAILURE, "firmware/lessons.def:%d: %s",
                 sources[page].line, fault);
        }
    }
}
