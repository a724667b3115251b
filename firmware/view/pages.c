#include "pages.h"

_Static_assert(PAGE_COUNT_IN_COURSE < UINT8_MAX,
               "the save has a byte for the page");

#define PACK(...) PACK_FOUR(__VA_ARGS__, -1, -1, -1, -1)
#define PACK_FOUR(a, b, c, d, ...)                                             \
    ((1 | (a) << 3) + PACK_ONE(b, 6) + PACK_ONE(c, 9) + PACK_ONE(d, 12))
#define PACK_ONE(pile, shift) ((pile) < 0 ? 0 : 1 | (unsigned)(pile) << (shift))
#define DRAW_MOVE PAGE_MOVE

const ROM struct page pages[] = {
#define LESSON(name, ...) {PAGE_TITLE, TEXT_LESSON_TITLES + LESSON_##name, 0},
#define PAGE(name, piles, verdict, drawing)                                    \
    {(enum page_kind)DRAW_##drawing, TEXT_PAGE_##name, PACK piles},
#define AGAIN PAGE
#define ASK(piles, verdict) {PAGE_QUESTION, TEXT_ANSWER_V, PACK piles},
#define WORKED(piles, verdict) {PAGE_WORKED_GAME, TEXT_WATCH, PACK piles},
#include "../game/each_lesson.h"
};

NOINLINE uint8_t page_first_of(uint8_t lesson)
{
    uint8_t page = 0;
    while (pages[page].text != text_of_lesson(lesson)) {
        page++;
    }
    return page;
}

uint8_t page_lesson(uint8_t page)
{
    while (pages[page].kind != PAGE_TITLE) {
        page--;
    }
    return pages[page].text - TEXT_LESSON_TITLES;
}

void page_position(uint8_t page, struct position *position)
{
    uint16_t packed = pages[page].piles;
    position->piles = packed & 7;
    for (uint8_t pile = 0; pile < MAX_PILES; pile++) {
        packed >>= 3;
        position->matches[pile] = packed & 7;
        if (position->piles == 1) {
            position->matches[pile] = (uint8_t)packed;
            packed = 0;
        }
    }
}
