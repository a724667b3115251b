#include "figure.h"

#include "../session/session.h"
#include "../view/reason_text.h"

struct figure figure;

static struct scene *const scene = &figure.scene;

void figure_begin_from_game(void)
{
    scene->rules = *session_rules();
    scene->start = session_history()->start;
    scene->goal = session_goal();
    scene->mover = ACTOR_YOU;
}

void figure_show(enum text caption, uint8_t number)
{
    figure.turn = (struct turn_view){.caption = caption, .number = number};
    figure.card = 0;
    scene->marked.count = 0;
}

void figure_show_card(enum text first, uint8_t number, enum text second)
{
    figure_show(first, number);
    figure.card = second;
}

void figure_show_move(enum text for_taking, struct move move)
{
    figure_show(for_taking + (scene->goal > 0), move.count);
    scene->marked = move;
}

NOINLINE struct advice figure_advice(void)
{
    return advice_for(&scene->rules, &scene->piles);
}

void figure_play(void)
{
    position_play(&scene->piles, scene->marked);
    scene->marked.count = 0;
}

void figure_find_reason(struct reason *reason)
{
    reason_find(reason, &scene->rules, &scene->piles, scene->marked);
}

bool figure_explain_on(void)
{
    struct reason reason;
    figure_play();
    figure_find_reason(&reason);
    uint8_t drawings = reason_has_leftovers_line(&reason)
                           ? DRAW_LEFTOVERS | DRAW_PATTERN
                           : DRAW_PATTERN;
    for (uint8_t pile = 0; pile < MAX_PILES && reason.kind == REASON_GROUPS;
         pile++) {
        drawings |= reason.leftovers.matches[pile];
    }
    uint8_t drawing = figure.turn.drawing == DRAW_PILES ? 2 * DRAW_LEFTOVERS
                                                        : figure.turn.drawing;
    do {
        drawing /= 2;
    } while (drawing != 0 && !(drawing & drawings));
    figure_show(drawing < DRAW_GROUPS ? TEXT_PAIRS_OF : CAPTION_REASON,
                drawing);
    figure.turn.drawing = drawing;
    return drawing != DRAW_PILES;
}

void figure_describe(struct view *view)
{
    view->scene = *scene;
    view->turn = figure.turn;
    if (figure.card != 0) {
        view->layout = LAYOUT_TEXT;
        view->text = (struct text_view){figure.turn.number,
                                        {figure.turn.caption, figure.card}};
    }
}
