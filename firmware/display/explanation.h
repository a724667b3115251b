// What any display draws and says while something is being explained.
#pragma once

#include "../view/reason_text.h"
#include "../view/view.h"

enum { EXPLAIN_BEATS = 32 }; // each part of a hint

// A hint takes turns at its parts by itself. Fills in `words`, unless the
// drawing is DRAW_PILES. Where it is of groups, so is the reason, whatever the
// piles are.
enum drawing explanation_drawing(const struct view *view,
                                 struct reason_words *words);

void explanation_find(const struct view *view, struct reason_words *words);

// Whether the reason takes the place of the other words.
bool explanation_has_words(const struct view *view, enum drawing drawing);

static inline enum reason_line explanation_line(enum drawing drawing)
{
    return drawing == DRAW_LEFTOVERS ? REASON_LEFTOVERS_LINE
                                     : REASON_PATTERN_LINE;
}

// A bit for each size of group that stands out.
static inline uint8_t explanation_sizes(enum drawing drawing)
{
    return (drawing & DRAW_GROUPS) == 0 ? DRAW_GROUPS : drawing;
}
