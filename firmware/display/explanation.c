#include "explanation.h"

#include "../view/text.h"

bool explanation_is_due(const struct view *view)
{
    return view->message == MESSAGE_HINT || view->screen == SCREEN_REVIEW ||
           view->screen == SCREEN_SLIP;
}

void explanation_find(const struct view *view, struct reason_words *words)
{
    words->goal = view->goal;
    words->section = TEXT_FIRST_LANGUAGE_SECTION + view->language;
    reason_find(&words->reason, &view->rules, &view->piles, view->marked);
}

// The move, the leftovers or else the pattern, the pattern, and the move again.
enum explanation_part explanation_part(const struct view *view,
                                       struct reason_words *words)
{
    enum explanation_part part = (uint8_t)view->age / EXPLAIN_BEATS % 4;
    if (!explanation_is_due(view) || part == EXPLAIN_MOVE ||
        part > EXPLAIN_PATTERN) {
        return EXPLAIN_MOVE;
    }
    explanation_find(view, words);
    return reason_has_leftovers_line(&words->reason) ? part : EXPLAIN_PATTERN;
}
