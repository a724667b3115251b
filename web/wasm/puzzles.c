// The positions of a puzzle sheet, drawn as the lessons draw theirs.
#include <string.h>

#include "base/dice.h"
#include "game/advice.h"
#include "game/lesson.h"
#include "web/wasm/export.h"
#include "web/wasm/interface.h"

static const uint8_t lessons_by_difficulty[PUZZLE_COUNT] = {
    LESSON_singles,   LESSON_twins,    LESSON_twins,  LESSON_third,
    LESSON_one23,     LESSON_pairs,    LESSON_groups, LESSON_groups,
    LESSON_marienbad, LESSON_marienbad};

static const struct rules rules = {ENDING_MISERE,
                                   {ANY_TAKE & UINT8_MAX, ANY_TAKE >> 8}};

static struct position puzzles[PUZZLE_COUNT];

static bool is_new(int index)
{
    for (int earlier = 0; earlier < index; earlier++) {
        struct position a = puzzles[earlier], b = puzzles[index];
        sorted_make(&a);
        sorted_make(&b);
        if (memcmp(&a, &b, sizeof a) == 0) {
            return false;
        }
    }
    return true;
}

// It resets the dice, so it needs a module of its own. Of each three puzzles
// after the first, one is P.
EXPORT void puzzles_draw(uint16_t sheet)
{
    dice_reset();
    dice_stir(sheet);
    for (int index = 0, lost = 0; index < PUZZLE_COUNT; index++) {
        if (index % 3 == 1) {
            lost = index + dice_below(3);
        }
        do {
            struct rules drawn;
            lesson_draw(lessons_by_difficulty[index], &drawn, &puzzles[index]);
            if (index == lost && index > 0) {
                position_play(&puzzles[index],
                              advice_for(&rules, &puzzles[index]).move);
            }
        } while (!is_new(index));
    }
}

EXPORT const struct position *puzzles_position(int index)
{
    return &puzzles[index];
}

// Why the position that this move leaves is P; REASON_TABLE if it is V. The
// count may be 0.
EXPORT enum reason_kind puzzles_reason(int index, uint8_t pile, uint8_t count)
{
    struct reason reason;
    struct move move = {pile, count};
    reason_find(&reason, &rules, &puzzles[index], move);
    return advice_approves(&rules, puzzles[index], move) ? reason.kind
                                                         : REASON_TABLE;
}
