#include "teaching.h"

#include "../session/course.h"
#include "../session/review.h"
#include "../view/reason_text.h"
#include "../view/text.h"
#include "errors.h"
#include "long_reply.h"
#include "reply.h"

_Static_assert((int)REASON_LINE_MAX + 2 <= (int)OUTPUT_MAX, "a line must fit");

static bool say_reason(uint8_t line)
{
    if (line == REASON_PATTERN_LINE ||
        reason_has_leftovers_line(&long_reply.words.reason)) {
        output_extend_to(reason_write_numbers(
            reason_write_headline(output_end(), &long_reply.words, line),
            &long_reply.words, line));
        say(line == REASON_PATTERN_LINE ? SAY_END_OF_LINE : SAY_FULL_STOP);
    }
    return line != REASON_PATTERN_LINE;
}

static void finish_with_reason(const struct position *position,
                               struct move move)
{
    long_reply.words.goal = session_goal();
    long_reply.words.section = TEXT_FIRST_LANGUAGE_SECTION;
    reason_find(&long_reply.words.reason, session_rules(), position, move);
    reply_finish_after(say_reason);
}

void teach_hint(bool gives_reason)
{
    const struct position *position = &session_now()->position;
    struct advice advice = session_advice(position);
    reply_finish();
    if (!advice.winning) {
        say(SAY_NO_WINNING_MOVE);
        return;
    }
    say(SAY_HINT_TAKE);
    say_move(advice.move);
    if (gives_reason) {
        finish_with_reason(position, advice.move);
    }
}

static void tell_better_move(bool is_slip)
{
    struct review review;
    review_find(&review);
    if (review.better.count == 0) {
        say(SAY_NEVER_AHEAD);
        reply_finish();
        return;
    }
    if (is_slip) {
        say(SAY_SLIP);
    } else {
        say_value(SAY_REVIEW_TURN, review.turn);
        say_piles(&review.position);
    }
    say(SAY_REVIEW_MOVE);
    say_move(review.better);
    finish_with_reason(&review.position, review.better);
}

void teach_review(void)
{
    if (review_is_due()) {
        tell_better_move(false);
    } else {
        error_say(SAY_NO_REVIEW);
    }
}

void teach_slip(void)
{
    tell_better_move(true);
}

static bool say_lesson(uint8_t index)
{
    say_value(SAY_LESSON_NUMBER, index + 1U);
    say_shared(TEXT_LESSON_TITLES + index);
    if (progress_is_passed(course_progress(), index)) {
        say(SAY_PASSED);
    }
    say(SAY_END_OF_LINE);
    return index + 1 < LESSON_COUNT;
}

void teach_lesson_list(void)
{
    reply_finish_after(say_lesson);
}

static bool say_page(uint8_t index)
{
    uint8_t page = text_first_page(0, long_reply.lesson) + index;
    say_shared(page);
    say(SAY_END_OF_LINE);
    return page + 1 < text_first_page(0, long_reply.lesson + 1);
}

void teach_lesson_pages(void)
{
    long_reply.lesson = course_lesson();
    reply_finish_after(say_page);
}
