#include "review.h"

#include "session.h"

bool review_is_due(void)
{
    return session_now()->is_over && session_loser() != ACTOR_MACHINE;
}

void review_find(struct review *review)
{
    const struct history *history = session_history();
    // A lesson looks back while its game goes on.
    enum actor loser = session_now()->is_over ? session_loser() : ACTOR_YOU;
    review->position = session_now()->position;
    review->better.count = 0;
    for (uint8_t index = history->length; index-- > 0;) {
        review->made = history_move(history, index);
        position_take_back(&review->position, review->made);
        if (session_actor(index) == loser &&
            session_is_winning(&review->position)) {
            review->better = session_advice(&review->position).move;
            review->turn = (uint8_t)(index / 2 + 1);
            return;
        }
    }
}
