#include "pixel_board.h"

#include "../base/decimal.h"
#include "explanation.h"
#include "pixel_art.h"
#include "wording.h"

enum {
    TOP = 9,
    TOP_ON_PAGES = TOP + PAGE_HEIGHT,
    PORTRAIT_TOP = 24,
    LEFT = CANVAS_LEFT + PORTRAIT_SIZE + 3,
    RIGHT = CANVAS_RIGHT - PORTRAIT_SIZE - 2,
    LABEL_WIDTH = 13, // ">9"
    SLIDE = 7,
    LONE_ROW = 8, // so that the fours line up
    LONGEST_DRAWN_PILE = 5 * LONE_ROW,
    FLARE_FROM_BEAT = 6,
};

// It follows the start alone, so nothing shifts during a game.
static struct {
    uint8_t x; // of the first match
    uint8_t y;
    uint8_t pitch;
    uint8_t row_pitch;
    uint8_t match_height;
} grid;

static void lay_out(uint8_t top, uint8_t rows, uint8_t longest)
{
    enum { WIDEST_PITCH = 24 };
    uint8_t height = CANVAS_HEIGHT + 1 - top;
    grid.row_pitch =
        height / rows < WIDEST_PITCH ? height / rows : WIDEST_PITCH;
    grid.match_height = (uint8_t)(grid.row_pitch - (rows > 3 ? 2 : 4));
    grid.pitch = longest > 7 ? 7 : longest > 5 ? 9 : 11;
    grid.x = (uint8_t)(LEFT + RIGHT + LABEL_WIDTH - SLIDE + 3 -
                       longest * grid.pitch) /
             2;
    grid.y = (uint8_t)(top + (uint8_t)(height - rows * grid.row_pitch) / 2);
}

static uint8_t top_of(uint8_t row)
{
    return (uint8_t)(grid.y + row * grid.row_pitch);
}

static void draw_label(uint8_t row, uint8_t matches, bool is_chosen)
{
    uint8_t y = (uint8_t)(top_of(row) + grid.match_height / 2 - 3);
    if (canvas_meets(y, PAGE_HEIGHT)) {
        char text[1 + DECIMAL_MAX_DIGITS] = {'>'};
        char *first = is_chosen && matches <= 9 ? text : text + 1;
        char *end = decimal_write(text + 1, matches);
        canvas_text(grid.x - 3 - canvas_text_width(first, end), y, first, end,
                    TEXT_SMALL);
    }
}

// Of the pile's matches from `first` on, for as many as the row holds.
static void draw_row(const struct view *view, uint8_t row, uint8_t pile,
                     uint8_t first)
{
    const struct turn_view *turn = &view->turn;
    bool is_machine =
        view->mover == ACTOR_MACHINE && view->layout == LAYOUT_TURN;
    bool is_pausing = turn->machine_is_pausing;
    uint8_t age = view->age < PIXEL_MOTION_BEATS ? (uint8_t)view->age
                                                 : PIXEL_MOTION_BEATS;
    uint8_t matches = view->piles.matches[pile];
    uint8_t staying = matches, with_burning = matches, first_dim = matches;
    if (view->layout == LAYOUT_FIGURE && pile == turn->last_move.pile) {
        first_dim -= turn->last_move.count;
    }
    if (!is_pausing && pile == view->marked.pile) {
        staying -= view->marked.count;
    } else if (is_pausing && pile == turn->last_move.pile) {
        with_burning += turn->last_move.count;
    }
    uint8_t end = view->piles.piles == 1 && with_burning > first + LONE_ROW
                      ? first + LONE_ROW
                      : with_burning;
    uint8_t x = grid.x, y = top_of(row);
    for (uint8_t match = first; match < end; match++, x += grid.pitch) {
        enum ink ink = match < first_dim ? INK_SOLID : INK_DITHERED;
        if (match >= matches) {
            art_flare(x + SLIDE, y, grid.match_height, age);
        } else if (match < staying) {
            art_match(x, y, grid.match_height, ink);
        } else if (is_machine && age >= FLARE_FROM_BEAT) {
            art_flare(x + SLIDE, y, grid.match_height,
                      (uint8_t)(age - FLARE_FROM_BEAT) / 2);
        } else {
            // Only the newest of the player's is still on its way.
            bool is_sliding =
                age < 2 &&
                (is_machine || (match == staying && view->mark_was_moved));
            uint8_t at = x + (is_sliding ? SLIDE - 4 + 2 * age : SLIDE);
            art_match(at, y, grid.match_height, ink);
            canvas_fill(at - 1, y + grid.match_height - 1, MATCH_WIDTH + 2, 1,
                        INK_SOLID);
        }
    }
}

// Each size of group has its own column, so that its pairs stand over each
// other. A lonely size has solid boxes, and the others dotted ones.
static void draw_groups(uint8_t matches, uint8_t y, uint8_t lonely,
                        uint8_t sizes)
{
    enum { FIRST_X = LEFT + LABEL_WIDTH + 3, PITCH = 7 };
    for (uint8_t size = 8; size > 0; size /= 2) {
        uint8_t x = size > 2    ? FIRST_X
                    : size == 2 ? FIRST_X + 36
                                : FIRST_X + 60;
        if (!(matches & size)) {
            continue;
        }
        if (sizes & size) {
            canvas_frame(x - 2, y - 1,
                         (uint8_t)(size * PITCH + MATCH_WIDTH - 3),
                         grid.match_height + 2,
                         (lonely & size) ? INK_SOLID : INK_DITHERED);
        }
        for (uint8_t left = size; left > 0; left--, x += PITCH) {
            art_match(x, y, grid.match_height,
                      (sizes & size) ? INK_SOLID : INK_DITHERED);
        }
    }
}

// A bracket from each pile to its twin below.
static void join_twins(const struct position *piles)
{
    uint8_t joined = 0, x = RIGHT - 7;
    for (uint8_t pile = 0; pile < piles->piles; pile++) {
        uint8_t size = piles->matches[pile], twin = pile;
        if (size == 0 || joined >> pile & 1) {
            continue;
        }
        while (piles->matches[++twin] != size) {
        }
        joined |= (uint8_t)(1 << twin);
        uint8_t y = top_of(pile) + grid.match_height / 2;
        uint8_t height = (uint8_t)(top_of(twin) - top_of(pile));
        uint8_t from = (uint8_t)(grid.x + size * grid.pitch);
        canvas_fill(from, y, x - from, 1, INK_DITHERED);
        canvas_fill(from, y + height, x - from, 1, INK_DITHERED);
        canvas_fill(x, y, 1, height + 1, INK_SOLID);
        x += 4;
    }
}

// The piles as the move leaves them. What a limit lets one hide is dim.
static void draw_reason(const struct view *view, const struct reason *reason,
                        enum drawing drawing)
{
    struct position piles = view->piles;
    position_play(&piles, view->marked);
    bool is_pattern = drawing != DRAW_LEFTOVERS;
    if (is_pattern && reason->kind == REASON_GROUPS) {
        grid.x = LEFT + LABEL_WIDTH;
    }
    for (uint8_t pile = 0; pile < piles.piles; pile++) {
        uint8_t left = reason->leftovers.matches[pile], y = top_of(pile);
        if (!canvas_meets(y - 1, grid.row_pitch + 1)) {
            continue;
        }
        draw_label(pile, left,
                   view->marked.count > 0 && pile == view->marked.pile);
        if (is_pattern && reason->kind == REASON_GROUPS) {
            draw_groups(left, y, reason->lonely, explanation_sizes(drawing));
            continue;
        }
        for (uint8_t match = 0;
             match < (is_pattern ? left : piles.matches[pile]); match++) {
            art_match((uint8_t)(grid.x + match * grid.pitch), y,
                      grid.match_height,
                      match < left ? INK_SOLID : INK_DITHERED);
        }
    }
    if (is_pattern && reason->kind == REASON_TWINS) {
        join_twins(&reason->leftovers);
    }
}

// A total, or a pile too long to draw: the number, and a bar of the way gone.
static void draw_number(const struct view *view)
{
    enum {
        NUMBER_TOP = 24,
        BAR_TOP = 48,
        BAR_HEIGHT = 9,
        BAR_LEFT = 7,
        BAR_WIDTH = 114,
        BAR_ROOM = BAR_WIDTH - 4
    };
    bool is_pausing = view->turn.machine_is_pausing;
    uint8_t count = is_pausing ? 0 : view->marked.count;
    uint8_t left = view->piles.matches[0];
    uint8_t whole = view->goal > 0 ? view->goal : view->start.matches[0];
    if (view->layout == LAYOUT_EDITOR) {
        whole = left;
    } else if (canvas_meets(BAR_TOP, BAR_HEIGHT)) {
        uint8_t gone = (uint8_t)((uint16_t)(whole - left) * BAR_ROOM / whole);
        uint8_t going =
            (uint8_t)((uint16_t)(whole - left + count) * BAR_ROOM / whole) -
            gone;
        canvas_frame(BAR_LEFT, BAR_TOP, BAR_WIDTH, BAR_HEIGHT, INK_SOLID);
        canvas_fill(BAR_LEFT + 2, BAR_TOP + 2, gone, BAR_HEIGHT - 4, INK_SOLID);
        canvas_fill(BAR_LEFT + 2 + gone, BAR_TOP + 2, going, BAR_HEIGHT - 4,
                    INK_DITHERED);
    }
    if (!canvas_meets(NUMBER_TOP, 2 * PAGE_HEIGHT)) {
        return;
    }
    bool counts_up = view->goal > 0 && view->layout != LAYOUT_EDITOR;
    uint8_t number = counts_up ? whole - left : left;
    char text[3 * DECIMAL_MAX_DIGITS];
    char *end = decimal_write(text, number);
    if (count > 0) {
        end = word_count(end, view);
        *end = '=';
        end =
            decimal_write(end + 1, counts_up ? number + count : number - count);
    }
    canvas_text(CANVAS_WIDTH / 2 + 1 - canvas_text_width(text, end), NUMBER_TOP,
                text, end, TEXT_LARGE);
}

// Whoever is to move is bright, under an arrow.
static void draw_players(const struct view *view)
{
    for (uint8_t side = 0; side < 2; side++) {
        uint8_t x = side == 0 ? CANVAS_LEFT : CANVAS_RIGHT - PORTRAIT_SIZE;
        bool is_to_move = view->mover % 2 == side;
        bool is_friend = side == 1 && view->mover >= ACTOR_PLAYER_1;
        art_portrait(x, PORTRAIT_TOP, is_friend ? PORTRAIT_FRIEND : side,
                     is_to_move ? INK_SOLID : INK_DITHERED);
        if (is_to_move) {
            art_sign(x + (PORTRAIT_SIZE - SIGN_SIZE) / 2,
                     PORTRAIT_TOP - SIGN_SIZE, SIGN_TURN);
        }
    }
}

static bool is_a_number(const struct view *view)
{
    return view->piles.piles == 1 &&
           (view->layout == LAYOUT_EDITOR || view->goal > 0 ||
            view->start.matches[0] > LONGEST_DRAWN_PILE);
}

// Returns how many rows there are.
static uint8_t lay_out_rows(const struct view *view)
{
    uint8_t rows = view->piles.piles;
    uint8_t longest = view->layout == LAYOUT_EDITOR
                          ? MAX_MATCHES
                          : position_largest_pile(&view->start);
    if (rows == 1 && longest > LONE_ROW) {
        rows = (uint8_t)(longest + LONE_ROW - 1) / LONE_ROW;
        longest = LONE_ROW;
    }
    lay_out(pixel_is_page(view) ? TOP_ON_PAGES : TOP, rows, longest);
    return rows;
}

struct move pixel_move_at(const struct view *view, uint8_t x, uint8_t y)
{
    uint8_t rows = is_a_number(view) ? 0 : lay_out_rows(view);
    if (rows == 0 || y + 2 < grid.y ||
        (y + 2 - grid.y) / grid.row_pitch >= rows) {
        return (struct move){0, 0};
    }
    uint8_t row = (uint8_t)((y + 2 - grid.y) / grid.row_pitch);
    uint8_t pile = view->piles.piles == 1 ? 0 : row,
            first = pile == row ? 0 : row * LONE_ROW;
    uint8_t matches = view->piles.matches[pile];
    uint8_t staying =
        pile == view->marked.pile ? matches - view->marked.count : matches;
    struct move nearest = {pile, 0};
    int least_distance = grid.pitch;
    for (uint8_t match = first;
         match < matches && (view->piles.piles > 1 || match < first + LONE_ROW);
         match++) {
        int distance =
            __builtin_abs(grid.x + (match - first) * grid.pitch +
                          (match < staying ? 0 : SLIDE) + MATCH_WIDTH / 2 - x);
        if (distance < least_distance ||
            (view->turn.drawing != DRAW_PILES && match == first)) {
            least_distance = distance;
            nearest.count = matches - match;
        }
    }
    return nearest;
}

void pixel_draw_board(const struct view *view)
{
    const struct position *piles = &view->piles;
    bool is_editor = view->layout == LAYOUT_EDITOR;
    bool is_lone = piles->piles == 1;
    if (!is_editor && !pixel_is_page(view)) {
        draw_players(view);
    }
    if (is_a_number(view)) {
        draw_number(view);
        return;
    }
    uint8_t rows = lay_out_rows(view);

    struct reason_words words;
    enum drawing drawing = explanation_drawing(view, &words);
    if (drawing != DRAW_PILES && !is_lone) {
        draw_reason(view, &words.reason, drawing);
        return;
    }
    bool is_pausing = view->turn.machine_is_pausing;
    for (uint8_t row = 0; row < rows; row++) {
        uint8_t pile = is_lone ? 0 : row;
        // A flame stands a little above its match.
        uint8_t flame = view->mover == ACTOR_MACHINE ? 2 : 0;
        if (!canvas_meets(top_of(row) - flame, grid.match_height + flame)) {
            continue;
        }
        if (row == pile) {
            draw_label(row, piles->matches[pile],
                       pile == view->marked.pile && !is_pausing &&
                           (is_editor || view->marked.count > 0));
        }
        draw_row(view, row, pile, is_lone ? (uint8_t)(row * LONE_ROW) : 0);
    }
}
