#include "web/wasm/caption.h"

#include <ctype.h>
#include <string.h>

#include "app/app.h"
#include "base/decimal.h"
#include "display/explanation.h"
#include "display/pixel_font.h"
#include "display/wording.h"
#include "view/key_text.h"
#include "web/wasm/export.h"

constexpr int CAPTION_MAX = 16 * TEXT_DISPLAY_MAX;

static struct view view;
static char words[CAPTION_MAX];

static char *full_stop(char *end)
{
    return stpcpy(end, strchr(".!?:,", end[-1]) ? " " : ". ");
}

static char *sentence(char *out, enum text text, uint16_t value)
{
    return full_stop(word_text(out, &view, text, value));
}

static char *write_count(char *out)
{
    out = stpcpy(out, view.goal > 0 ? " +" : " -");
    return decimal_write(out, view.marked.count);
}

static char *write_turn(char *out)
{
    if (view.mover == ACTOR_MACHINE) {
        return sentence(out, TEXT_I_TAKE + (view.goal > 0), view.marked.count);
    }
    out = sentence(out, TEXT_YOUR_TURN + (view.mover != ACTOR_YOU),
                   player_number(view.mover));
    if (view.turn.is_first && !view.mark_was_moved) {
        out = full_stop(word_message(out, &view, TIP_ENDING));
        if (rules_limit_takes(&view.rules)) {
            out = full_stop(word_message(out, &view, TIP_TAKES));
        }
    }
    if (view.turn.has_tutor) {
        out = write_count(stpcpy(out, view.turn.is_winning ? "V" : "P"));
        out = stpcpy(out, view.turn.keeps_winning ? " > P. " : " > V. ");
    }
    return out;
}

static char *write_reason(char *out)
{
    struct reason_words reason;
    explanation_find(&view, &reason);
    for (enum reason_line line = !reason_has_leftovers_line(&reason.reason);
         line <= REASON_PATTERN_LINE; line++) {
        out = reason_write_headline(out, &reason, line);
        out = full_stop(reason_write_numbers(out, &reason, line));
    }
    return out;
}

static char *write_result(char *out)
{
    out = sentence(full_stop(word_winner(out, &view)), TEXT_AGAIN, 0);
    if (view.result.offer != OFFER_NONE) {
        out = sentence(
            out, TEXT_OFFER_LESSONS + view.result.offer - OFFER_LESSONS, 0);
    }
    return view.result.has_review ? sentence(out, TEXT_SEE_REVIEW, 0) : out;
}

static char *write_score(char *out)
{
    out = sentence(out, TEXT_SCORE_OF, view.score.level + 1U);
    for (enum score_stat stat = 0; stat <= STAT_BEST_STREAK; stat++) {
        out = full_stop(word_stat(out, &view, stat));
    }
    return out;
}

static char *write_pages(char *out)
{
    const struct lesson_view *lesson = &view.lesson;
    if (lesson->page == 0) {
        out = sentence(out, TEXT_LESSON_TITLES + lesson->lesson, 0);
    }
    for (uint8_t page = 0; page < lesson->pages_in_view &&
                           lesson->page + page < lesson->page_count;
         page++) {
        // A page that fills its lines has no room for its full stop.
        char text[TEXT_DISPLAY_MAX + 1];
        *word_page(text, &view, page) = '\0';
        if (page > 0) {
            out = islower((uint8_t)*text) ? stpcpy(out, " ") : full_stop(out);
        }
        out = stpcpy(out, text);
    }
    return out;
}

static char *write_screen(char *out)
{
    switch (view.screen) {
    case SCREEN_PLAY:
        return view.message == MESSAGE_HINT ? write_reason(out)
                                            : write_turn(out);
    case SCREEN_RESULT:
        return write_result(out);
    case SCREEN_REVIEW:
        out = word_text(out, &view, TEXT_REVIEW, view.review.turn);
        return write_reason(full_stop(write_count(out)));
    case SCREEN_SLIP:
        out = full_stop(write_count(word_text(out, &view, TEXT_SLIP, 0)));
        return sentence(write_reason(out), TEXT_TRY_AGAIN, 0);
    case SCREEN_MENU:
        return word_item(stpcpy(out, "> "), &view, view.menu.item);
    case SCREEN_CHOICE:
        out = stpcpy(word_item(out, &view, view.menu.item), " > ");
        return word_value(out, &view, view.menu.value);
    case SCREEN_EDITOR:
        return sentence(out, TEXT_EDITOR, 0);
    case SCREEN_SCORE:
        return write_score(out);
    case SCREEN_LESSON:
        return write_pages(out);
    case SCREEN_WARNING:
        return full_stop(
            word_warning(full_stop(word_warning(out, &view, 0)), &view, 1));
    case SCREEN_SELF_TEST:
        out = sentence(sentence(out, TEXT_SELF_TEST, 0), TEXT_END_TEST, 0);
        return view.keys.serial == 0
                   ? out
                   : key_report_write(
                         out, TEXT_FIRST_LANGUAGE_SECTION + view.language,
                         &view.keys);
    case SCREEN_TITLE:
    case SCREEN_KEY_SETUP:
    case SCREEN_DARK:
        break;
    }
    return out;
}

static const char *as_utf8(const char *end)
{
    static const char *const accents[] = {PIXEL_FONT_ACCENTS};
    static char utf8[2 * CAPTION_MAX];
    char *out = utf8;
    for (const char *letter = words; letter < end; letter++) {
        int accent = (uint8_t)*letter - PIXEL_FONT_FIRST_ACCENT;
        if (accent >= 0) {
            out = stpcpy(out, accents[accent]);
        } else {
            *out++ = *letter == '\n' ? ' ' : *letter;
        }
    }
    *out = '\0';
    return utf8;
}

const char *caption_of_text(enum text text)
{
    app_describe(&view);
    return as_utf8(word_text(words, &view, text, 0));
}

EXPORT const char *device_caption(void)
{
    char *out = words;
    app_describe(&view);
    if (view.message >= MESSAGE_HINT) {
        out = full_stop(word_message(out, &view, view.message));
    }
    return as_utf8(write_screen(out));
}

// What the caption's view has only drawn. There are no piles if it shows none.
EXPORT const void *device_caption_piles(void)
{
    static struct {
        uint8_t goal;
        struct move marked;
        struct position piles;
    } facts;
    bool is_editor = view.screen == SCREEN_EDITOR;
    facts.goal = is_editor ? 0 : view.goal;
    facts.marked = view.marked;
    facts.piles = view.piles;
    if (view.screen != SCREEN_PLAY && !is_editor &&
        !explanation_is_due(&view)) {
        facts.piles.piles = 0;
    }
    return &facts;
}
