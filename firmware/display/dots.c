#include "dots.h"

#include "../game/catalog.h"
#include "blink.h"

enum { EDITOR_FLASH_EVERY = 8 };

enum notice_sign dots_notice_sign(const struct view *view)
{
    switch (view->message) {
    case NOTICE_NO_WINNING_MOVE:
    case NOTICE_NEVER_AHEAD:
        return NOTICE_SIGN_NO_WIN;
    case NOTICE_SCORE_ERASED:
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

void dots_draw_reason(const struct reason *reason, uint8_t beat, uint8_t *rows)
{
    enum { GROUP_BEATS = 8 };
    // The whole piles, and then the 4s and 8s, the 2s and the 1s.
    static const ROM uint8_t sizes_shown[] = {0x0F, 0x0C, 0x02, 0x01};
    uint8_t sizes = sizes_shown[reason->kind == REASON_GROUPS
                                    ? beat / GROUP_BEATS % COUNT_OF(sizes_shown)
                                    : 0];
    for (uint8_t pile = 0; pile < reason->leftovers.piles; pile++) {
        rows[pile] = dots_bar(reason->leftovers.matches[pile] & sizes);
    }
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
