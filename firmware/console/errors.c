#include "errors.h"

void error_say_value(enum say cause, uint16_t value)
{
    say(SAY_ERROR);
    say_value(cause, value);
    say(SAY_END_OF_LINE);
}

void error_say(enum say cause)
{
    error_say_value(cause, 0);
}

bool error_check_line(enum line_status status, enum say usage)
{
    if (status == LINE_BAD_ARGUMENTS) {
        say(SAY_ERROR);
        say(SAY_LINE_BAD_ARGUMENTS);
        say_line(usage);
    } else if (status != LINE_GOOD) {
        error_say_value(PICK(status - LINE_TOO_LONG, SAY_LINE_TOO_LONG,
                             SAY_LINE_HAS_NOISE, SAY_LINE_HAS_GAP,
                             SAY_LINE_NUMBER_TOO_LARGE, SAY_LINE_BAD_TAKES),
                        LINE_MAX_LENGTH);
    }
    return status == LINE_GOOD;
}

// The limit that the refusal names.
static uint16_t limit_of(enum refusal refusal)
{
    switch (refusal) {
    case REFUSED_NO_SUCH_PILE:
        return session_now()->position.piles;
    case REFUSED_TOO_MANY_PILES:
        return catalog_piles;
    case REFUSED_PILE_TOO_LARGE:
        return catalog_matches;
    case REFUSED_LONE_PILE_TOO_LARGE:
        return session_longest_pile(session_rules(), 1);
    default:
        return rules_take_set(session_rules());
    }
}

bool error_check_session(enum refusal refusal)
{
    if (refusal == REFUSED_TAKE && !rules_limit_takes(session_rules())) {
        error_say(SAY_TAKE_AT_LEAST);
    } else if (refusal != ACCEPTED) {
        error_say_value(
            PICK(refusal - REFUSED_GAME_OVER, SAY_REFUSED_GAME_OVER,
                 SAY_REFUSED_NO_SUCH_PILE, SAY_REFUSED_TOO_FEW_LEFT,
                 SAY_REFUSED_TAKE, SAY_REFUSED_TOO_MANY_PILES,
                 SAY_REFUSED_PILE_TOO_LARGE, SAY_REFUSED_LONE_PILE_TOO_LARGE,
                 SAY_REFUSED_NO_MOVE, SAY_REFUSED_NO_LIMIT,
                 SAY_REFUSED_NOTHING_TO_UNDO, SAY_REFUSED_WHO_BEGINS,
                 SAY_REFUSED_HAS_BEGUN, SAY_REFUSED_HELP),
            limit_of(refusal));
    }
    return refusal == ACCEPTED;
}
