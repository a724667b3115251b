#include "explanation.h"

#include "../view/text.h"

void explanation_find(const struct view *view, struct reason_words *words)
{
    words->goal = view->goal;
    words->section = TEXT_FIRST_LANGUAGE_SECTION + view->language;
    reason_words_find(words, &view->rules, &view->piles, view->marked);
}

enum drawing explanation_drawing(const struct view *view,
                                 struct reason_words *words)
{
    enum drawing drawing = view->turn.drawing;
    bool is_hint = view->message == MESSAGE_HINT;
    if (is_hint) {
        static const ROM enum drawing turns[] = {DRAW_PILES, DRAW_LEFTOVERS,
                                                 DRAW_PATTERN, DRAW_PILES};
        drawing = turns[(uint8_t)view->age / EXPLAIN_BEATS % COUNT_OF(turns)];
    }
    if (drawing != DRAW_PILES) {
        explanation_find(view, words);
        if (drawing <= DRAW_GROUPS) {
            words->reason.kind = REASON_GROUPS;
        } else if (!reason_has_leftovers_line(&words->reason)) {
            drawing = DRAW_PATTERN;
        }
    }
    return drawing;
}

bool explanation_has_words(const struct view *view, enum drawing drawing)
{
    return drawing > DRAW_GROUPS && (view->layout == LAYOUT_TURN ||
                                     view->turn.caption == CAPTION_REASON);
}
