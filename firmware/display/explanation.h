// How a hint, a review and a slip take turns at their parts, on any display.
#pragma once

#include "../base/compiler.h"
#include "../view/reason_text.h"
#include "../view/view.h"

enum PACKED explanation_part {
    EXPLAIN_MOVE,
    EXPLAIN_LEFTOVERS, // only where the reason has that line
    EXPLAIN_PATTERN,
};

enum { EXPLAIN_BEATS = 32 }; // each part's

// Whether the marked move is a winning one that the view gives a reason for.
bool explanation_is_due(const struct view *view);

void explanation_find(const struct view *view, struct reason_words *words);

// Fills in `words`, unless the part is the move, as it is where none is due.
enum explanation_part explanation_part(const struct view *view,
                                       struct reason_words *words);
