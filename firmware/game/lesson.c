#include "lesson.h"

#include "../base/dice.h"
#include "advice.h"

static uint8_t draw_from(uint8_t least, uint8_t most)
{
    return least + dice_below((uint8_t)(most - least + 1));
}

bool lesson_fits(uint8_t index, const struct rules *rules,
                 const struct position *start)
{
    const ROM struct lesson *lesson = &lessons[index];
    if (position_largest_pile(start) <= 1 || !advice_is_winning(rules, start)) {
        return false;
    }
    struct reason reason;
    reason_find(&reason, rules, start, advice_for(rules, start).move);
    uint8_t leaves = position_largest_pile(&reason.leftovers);
    return (lesson->idea == REASON_TABLE || lesson->idea == reason.kind) &&
           leaves >= lesson->leaves.least && leaves <= lesson->leaves.most;
}

// A lone pile under a limit must last for a few turns.
uint8_t lesson_smallest_pile(uint8_t index)
{
    const ROM struct lesson *lesson = &lessons[index];
    return lesson->piles.most == 1 && lesson->limit < MAX_TAKE
               ? lesson->largest / 2
               : 1;
}

NOINLINE uint8_t lesson_wins_to_pass(uint8_t index)
{
    return lessons[index].extra == LESSON_EXAM ? EXAM_WINS_TO_PASS
                                               : LESSON_WINS_TO_PASS;
}

uint8_t lesson_behind(const struct reason *reason, enum ending ending)
{
    static const ROM uint8_t by_kind[] = {[REASON_TABLE] = LESSON_verdicts,
                                          [REASON_SINGLES] = LESSON_singles,
                                          [REASON_TWINS] = LESSON_twins,
                                          [REASON_GROUPS] = LESSON_groups};
    if (reason->step > 0) {
        return reason->leftovers.piles > 1 ? LESSON_leftovers
               : ending == ENDING_NORMAL   ? LESSON_elevens
                                           : LESSON_fours;
    }
    return reason->kind == REASON_SINGLES && ending == ENDING_NORMAL
               ? LESSON_normal
               : by_kind[reason->kind];
}

void lesson_draw(uint8_t index, struct rules *rules, struct position *start)
{
    const ROM struct lesson *lesson = &lessons[index];
    rules_init(rules, lesson->ending, lesson->limit);
    do {
        *start = (struct position){
            .piles = draw_from(lesson->piles.least, lesson->piles.most)};
        for (uint8_t pile = 0; pile < start->piles; pile++) {
            start->matches[pile] =
                draw_from(lesson_smallest_pile(index), lesson->largest);
        }
    } while (!lesson_fits(index, rules, start));
    if (lesson->extra >= LESSON_ASKS && dice_below(2)) {
        position_play(start, advice_for(rules, start).move);
    }
}
