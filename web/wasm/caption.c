#include "web/wasm/caption.h"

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

static char *write_turn(char *out)
{
    if (view.mover == ACTOR_MACHINE) {
        return full_stop(word_machines_move(out, &view));
    }
    if (view.is_lesson) {
        out = stpcpy(word_message(out, &view, TIP_LESSON), ", ");
        out = full_stop(word_run(out, &view));
    }
    out = full_stop(word_mover(out, &view));
    if (view.turn.is_first && !view.mark_was_moved) {
        out = full_stop(word_message(out, &view, TIP_ENDING));
        out = word_message(out, &view,
                           rules_limit_takes(&view.rules) ? TIP_TAKES
                                                          : TIP_ANY_TAKE);
        out = full_stop(view.piles.piles > 1 ? word_message(stpcpy(out, " "),
                                                            &view, TIP_ONE_PILE)
                                             : out);
    }
    if (view.turn.has_tutor) {
        out = full_stop(word_aim(out, &view));
    }
    struct reason_words reason;
    if (explanation_drawing(&view, &reason) == DRAW_GROUPS) {
        out = full_stop(word_lonely(out, &view, reason.reason.lonely));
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
        out = full_stop(word_offer(out, &view));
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

static char *write_screen(char *out)
{
    switch (view.layout) {
    case LAYOUT_TURN:
        return view.message == MESSAGE_HINT ? write_reason(out)
                                            : write_turn(out);
    case LAYOUT_RESULT:
        return write_result(out);
    case LAYOUT_FIGURE:
        return view.turn.caption == CAPTION_REASON ? write_reason(out)
                                                   : word_caption(out, &view);
    case LAYOUT_MENU:
        return word_item(stpcpy(out, "> "), &view, view.menu.item);
    case LAYOUT_CHOICE:
        out = stpcpy(word_item(out, &view, view.menu.item), " > ");
        return word_value(out, &view, view.menu.value);
    case LAYOUT_EDITOR:
        return sentence(out, TEXT_EDITOR, 0);
    case LAYOUT_SCORE:
        return write_score(out);
    case LAYOUT_TEXT:
        return full_stop(
            word_line(full_stop(word_line(out, &view, 0)), &view, 1));
    case LAYOUT_SELF_TEST:
        out = sentence(sentence(out, TEXT_SELF_TEST, 0), TEXT_END_TEST, 0);
        return view.keys.serial == 0 ? out : word_key_report(out, &view);
    case LAYOUT_TITLE:
    case LAYOUT_KEY_SETUP:
    case LAYOUT_DARK:
        break;
    }
    return out;
}

static const char *as_utf8(const char *end)
{
    static char utf8[3 * CAPTION_MAX];
    char *out = utf8;
    for (const char *letter = words; letter < end; letter++) {
        int accent = (uint8_t)*letter - PIXEL_FONT_FIRST_ACCENT;
        if (accent >= 0) {
            out = stpcpy(out, pixel_accent_letters[accent]);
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
    bool is_editor = view.layout == LAYOUT_EDITOR;
    facts.goal = is_editor ? 0 : view.goal;
    facts.marked = view.marked;
    facts.piles = view.piles;
    if (view.layout != LAYOUT_TURN && view.layout != LAYOUT_FIGURE &&
        !is_editor) {
        facts.piles.piles = 0;
    }
    return &facts;
}
