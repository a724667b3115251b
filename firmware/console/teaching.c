#include "teaching.h"

#include "../session/course.h"
#include "../session/review.h"
#include "../view/pages.h"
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
    reason_words_find(&long_reply.words, session_rules(), position, move);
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
        say(is_slip ? SAY_WRONG_SIDE : SAY_NEVER_AHEAD);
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
    say_shared(text_of_lesson(index));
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

// Its position, and then its words. Questions and worked games need the keys.
static bool say_page(uint8_t index)
{
    uint8_t page = long_reply.first_page + index;
    if (pages[page].kind <= PAGE_MOVE) {
        struct position position;
        page_position(page, &position);
        say_numbers(&position);
        say(SAY_COLON);
        say_shared(pages[page].text);
        say(SAY_END_OF_LINE);
    }
    return pages[page].kind != PAGE_WORKED_GAME;
}

void teach_lesson_pages(void)
{
    long_reply.first_page = page_first_of(course_lesson());
    reply_finish_after(say_page);
}
