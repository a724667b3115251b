#include "support/pupil.h"

enum lesson_number {
    LAST_MATCH = 1,
    SINGLES,
    TWINS,
    THIRD_PILE,
    V_AND_P, // teaches how to read the tutor, and no position
    ONE_TWO_THREE,
    TWO_PAIRS,
    GROUPS,
    MARIENBAD,
    LAST_WINS,
    FOURS,
    ELEVENS,
    LEFTOVERS,
};

constexpr int TAKES_1_TO_10 = 0x07FE;

static int count_piles(struct heap heap, int least, int most)
{
    int count = 0;
    for (int pile = 0; pile < ORACLE_PILES; pile++) {
        count += heap.piles[pile] >= least && heap.piles[pile] <= most;
    }
    return count;
}

static bool is_all_twins(struct heap heap)
{
    for (int size = 1; size <= 9; size++) {
        if (count_piles(heap, size, size) % 2 != 0) {
            return false;
        }
    }
    return true;
}

// "Split each pile in 8, 4, 2, 1. Biggest first. Leave each group with a twin."
static bool groups_have_twins(struct heap heap)
{
    for (int group = 8; group > 0; group /= 2) {
        if (count_piles(heap, group, 99) % 2 != 0) {
            return false;
        }
        for (int pile = 0; pile < ORACLE_PILES; pile++) {
            heap.piles[pile] -= heap.piles[pile] >= group ? group : 0;
        }
    }
    return true;
}

static bool likes_with_any_take(struct heap left, bool is_misere, int lessons)
{
    int piles = count_piles(left, 1, 99);
    if (!is_misere) {
        return lessons >= LAST_WINS && groups_have_twins(left);
    }
    if (count_piles(left, 2, 99) == 0) {
        return lessons >= SINGLES ? piles % 2 == 1
                                  : lessons == LAST_MATCH && piles == 1;
    }
    if (is_all_twins(left)) {
        return lessons >= (piles == 2 ? TWINS : TWO_PAIRS);
    }
    if (piles == 3 && count_piles(left, 1, 1) == 1 &&
        count_piles(left, 2, 2) == 1 && count_piles(left, 3, 3) == 1) {
        return lessons >= ONE_TWO_THREE;
    }
    return lessons >= (piles == 3 ? GROUPS : MARIENBAD) &&
           groups_have_twins(left);
}

bool pupil_likes(struct heap left, struct variant variant, int lessons)
{
    if (variant.takes == TAKES_ANY) {
        return likes_with_any_take(left, variant.is_misere, lessons);
    }
    if (variant.takes == TAKES_1_TO_10) {
        return lessons >= ELEVENS && (110 - left.piles[0]) % 11 == 0;
    }
    if (lessons < LEFTOVERS) {
        return lessons >= FOURS && left.piles[1] == 0 && left.piles[0] % 4 == 1;
    }
    for (int pile = 0; pile < ORACLE_PILES; pile++) {
        left.piles[pile] %= 4;
    }
    return likes_with_any_take(left, variant.is_misere, lessons);
}

int pupil_moves(struct heap heap, struct variant variant, int lessons,
                struct take takes[MOST_TAKES])
{
    int liked = 0;
    for (int i = 0, count = oracle_takes(heap, variant, takes); i < count;
         i++) {
        if (pupil_likes(oracle_after(heap, takes[i]), variant, lessons)) {
            takes[liked++] = takes[i];
        }
    }
    return liked;
}
