#include "lesson.h"

#include "../base/dice.h"
#include "catalog.h"

static uint8_t draw_from(uint8_t least, uint8_t most)
{
    return least + dice_below((uint8_t)(most - least + 1));
}

static bool needs_idea(const ROM struct lesson *lesson,
                       const struct rules *rules, const struct position *start)
{
    struct advice advice = catalog_advice(rules, start);
    struct reason reason;
    reason_find(&reason, rules, start, advice.move);
    uint8_t leaves = position_largest_pile(&reason.leftovers);
    return advice.winning && position_largest_pile(start) > 1 &&
           (lesson->idea == REASON_TABLE || lesson->idea == reason.kind) &&
           leaves >= lesson->leaves.least && leaves <= lesson->leaves.most;
}

void lesson_draw(uint8_t index, struct rules *rules, struct position *start)
{
    const ROM struct lesson *lesson = &lessons[index];
    rules_init(rules, lesson->ending, lesson->limit);
    *start = (struct position){
        .piles = draw_from(lesson->piles.least, lesson->piles.most)};
    // A lone pile under a limit must last for a few turns.
    uint8_t smallest =
        start->piles == 1 && lesson->limit < MAX_TAKE ? lesson->largest / 2 : 1;
    do {
        for (uint8_t pile = 0; pile < start->piles; pile++) {
            start->matches[pile] = draw_from(smallest, lesson->largest);
        }
    } while (!needs_idea(lesson, rules, start));
}
