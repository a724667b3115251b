#include "dots.h"

#include "../game/catalog.h"
#include "blink.h"
#include "explanation.h"

enum { EDITOR_FLASH_EVERY = 8 };

enum notice_sign dots_notice_sign(const struct view *view)
{
    switch (view->message) {
    case NOTICE_NO_WINNING_MOVE:
    case NOTICE_NEVER_AHEAD:
        return NOTICE_SIGN_NO_WIN;
    case NOTICE_ERASED:
        return NOTICE_SIGN_DONE;
    case NOTICE_BATTERY_LOW:
        return NOTICE_SIGN_BATTERY;
    default:
        return NOTICE_SIGN_REFUSED;
    }
}

uint8_t dots_bar(uint8_t count)
{
    return (uint8_t)(0xFF00U >> count);
}

void dots_fill(uint8_t *rows, uint8_t width, uint8_t count)
{
    for (; count > width; count -= width) {
        *rows++ |= dots_bar(width);
    }
    *rows |= dots_bar(count);
}

bool dots_hold_piles(const struct view *view)
{
    return view->goal == 0 &&
           view->start.matches[0] <= catalog_piles * catalog_matches;
}

void dots_draw_piles(const struct view *view, uint8_t *rows)
{
    struct position piles = view->piles;
    if (blink_hides_move(view)) {
        position_play(&piles, view->marked);
    }
    for (uint8_t pile = 0; pile < piles.piles; pile++) {
        dots_fill(&rows[pile], catalog_matches, piles.matches[pile]);
    }
}

struct move dots_move_at(const struct view *view, uint8_t x, uint8_t y)
{
    uint8_t pile = view->piles.piles == 1 ? 0 : y,
            match = pile == y ? x : (uint8_t)(y * catalog_matches + x);
    bool is_there = dots_hold_piles(view) && pile < view->piles.piles &&
                    match < view->piles.matches[pile];
    return (struct move){pile,
                         is_there ? view->piles.matches[pile] - match : 0};
}

bool dots_draw_explanation(const struct view *view, uint8_t *rows)
{
    enum { GROUP_BEATS = 8, AID_FROM_BEAT = 16 };
    // The whole piles, and then the 4s and 8s, the 2s and the 1s.
    static const ROM uint8_t sizes_of_hint[] = {0x0F, 0x0C, 0x02, 0x01};
    struct reason_words words;
    const struct reason *reason = &words.reason;
    enum drawing drawing = explanation_drawing(view, &words);
    uint8_t sizes = explanation_sizes(drawing),
            beat = view->age % EXPLAIN_BEATS;
    if (drawing == DRAW_PILES || view->piles.piles == 1 ||
        (drawing == DRAW_GROUPS && beat < AID_FROM_BEAT)) {
        return false;
    }
    if (drawing == DRAW_GROUPS) {
        sizes = reason->lonely;
    } else if (view->message == MESSAGE_HINT && reason->kind == REASON_GROUPS) {
        sizes = sizes_of_hint[beat / GROUP_BEATS];
    }
    for (uint8_t pile = 0; pile < reason->leftovers.piles; pile++) {
        rows[pile] = dots_bar(reason->leftovers.matches[pile] & sizes);
    }
    return true;
}

void dots_draw_editor(const struct view *view, uint8_t *rows)
{
    for (uint8_t pile = 0; pile < view->piles.piles; pile++) {
        rows[pile] = dots_bar(view->piles.matches[pile]);
    }
    // Inverting marks an empty row as well as a full one.
    if (view->age % EDITOR_FLASH_EVERY == 0) {
        rows[view->marked.pile] ^= dots_bar(catalog_matches);
    }
}

uint8_t dots_number(const struct view *view, uint8_t taken)
{
    uint8_t left = (uint8_t)(view->piles.matches[0] - taken);
    return view->goal > 0 ? (uint8_t)(view->goal - left) : left;
}
