// A finger on the display, and what the arrows would do instead.
#include "app/app.h"
#include "screens/banner.h"
#include "screens/editor.h"
#include "screens/play.h"
#include "session/session.h"
#include "view/cue.h"
#include "web/wasm/export.h"
#include "web/wasm/interface.h"
#include "web/wasm/panel.h"

static struct view look(void)
{
    struct view view;
    app_describe(&view);
    return view;
}

static void press(enum key key)
{
    app_key((struct key_event){key, false});
}

EXPORT enum question device_question(void)
{
    struct view view = look();
    enum text caption = view.layout == LAYOUT_FIGURE ? view.turn.caption : 0;
    return view.screen == SCREEN_BEGIN ? QUESTION_WHO_BEGINS
           : caption == TEXT_ANSWER_V || caption == TEXT_ANSWER_P
               ? QUESTION_VERDICT
               : QUESTION_NONE;
}

// The first answer is you, or V.
EXPORT void device_answer(bool is_second)
{
    enum text caption = look().turn.caption;
    if (device_question() == QUESTION_NONE) {
        return;
    }
    if ((caption == TEXT_I_BEGIN || caption == TEXT_ANSWER_P) != is_second) {
        press(KEY_RIGHT);
    }
    press(KEY_SELECT);
}

static void tap_match(const struct view *view, struct move move)
{
    struct move marked = view->marked;
    bool is_same_pile = move.pile == marked.pile;
    if (view->turn.drawing != DRAW_PILES) { // groups have no match to point at
        move.count =
            is_same_pile
                ? (uint8_t)(marked.count % view->piles.matches[move.pile] + 1)
                : 1;
    } else if (is_same_pile && move.count <= marked.count &&
               view->mark_was_moved) {
        press(KEY_SELECT);
        return;
    }
    press(KEY_UP); // as any key, it ends a tip and begins a new picture
    play_aim(marked);
    cue_take();
    cue_raise(CUE_KEY);
    if (!rules_allow(&view->rules, move.count)) {
        move.count = rules_take_below(&view->rules, move.count);
        banner_refuse(TIP_TAKES);
    }
    play_aim(move);
}

EXPORT void device_tap(uint8_t x, uint8_t y, uint8_t width)
{
    struct view view = look();
    struct spot spot = panel_spot_at(&view, x, y);
    if (view.layout == LAYOUT_TURN && view.mover == ACTOR_MACHINE) {
        press(KEY_SELECT); // it cuts the machine's move short
    } else if (spot.move.count > 0) {
        tap_match(&view, spot.move);
    } else if (device_question() != QUESTION_NONE &&
               (x < width / 3 || x >= width - width / 3)) {
        press(KEY_RIGHT);
    } else if (spot.key != KEY_NONE) {
        for (; spot.steps != 0; spot.steps += spot.steps < 0 ? 1 : -1) {
            press(spot.steps < 0 ? KEY_UP : KEY_DOWN);
        }
        press(spot.key);
    }
}

EXPORT enum use device_use_of(enum key key)
{
    struct view view = look();
    bool is_sideways = key == KEY_LEFT || key == KEY_RIGHT;
    if (view.layout == LAYOUT_TURN || view.layout == LAYOUT_EDITOR) {
        struct arrow arrow =
            view.layout == LAYOUT_TURN ? play_arrow(key) : editor_arrow(key);
        return arrow.picks_pile ? (view.piles.piles > 1 ? USE_PILE : USE_NONE)
               : arrow.goes_up  ? USE_MORE
                                : USE_FEWER;
    }
    if (device_question() != QUESTION_NONE) {
        return is_sideways ? USE_CHOOSE : USE_NONE;
    }
    if (view.layout == LAYOUT_RESULT) {
        return USE_NONE; // the display names its own
    }
    if (key == KEY_LEFT) {
        return USE_BACK;
    }
    bool is_list = view.layout == LAYOUT_MENU || view.layout == LAYOUT_CHOICE ||
                   view.layout == LAYOUT_SCORE;
    return is_list            ? (is_sideways ? USE_NONE : USE_CHOOSE)
           : key == KEY_RIGHT ? USE_ON
                              : USE_NONE;
}
