// The pages of lessons.def, in one row, with each lesson's title before its
// own.
#pragma once

#include "drawing.h"
#include "text.h"

enum PACKED page_kind {
    // Below these, a page's kind is its enum drawing.
    PAGE_MOVE = DRAW_LEFTOVERS + 1,
    PAGE_TITLE,
    PAGE_QUESTION,
    PAGE_WORKED_GAME,
};

struct page {
    enum page_kind kind;
    enum text text;
    uint16_t piles; // from bit 0: 3 bits for their number, and 3 for each; a
                    // lone pile has the rest
};

enum {
    PAGE_COUNT_IN_COURSE = 0
#define LESSON(...) +1
#define PAGE LESSON
#define AGAIN LESSON
#define ASK LESSON
#define WORKED LESSON
#include "../game/each_lesson.h"
};

extern const ROM struct page pages[PAGE_COUNT_IN_COURSE];

uint8_t page_first_of(uint8_t lesson);
uint8_t page_lesson(uint8_t page);
void page_position(uint8_t page, struct position *position);
