#include "support/pupil.h"

#include <string.h>

#include "support/suite.h"

// A move, as a sentence sees it. After "Hide the 4s" the piles are the
// leftovers.
struct trial {
    struct sight sight;
    struct heap before;
    struct heap after;
    struct take take;
    bool breaks_a_four;
};

static int count_piles(struct heap heap, int least, int most)
{
    int count = 0;
    for (int pile = 0; pile < ORACLE_PILES; pile++) {
        count += heap.piles[pile] >= least && heap.piles[pile] <= most;
    }
    return count;
}

static int count_big(struct heap heap)
{
    return count_piles(heap, 2, 99);
}

// "Split each pile in 8, 4, 2, 1. Biggest first." Returns the biggest lonely
// group, or 0, and leaves in each pile that group and the smaller ones.
static int biggest_lonely(struct heap *heap)
{
    int group = 8;
    for (; group > 0 && count_piles(*heap, group, 99) % 2 == 0; group /= 2) {
        for (int pile = 0; pile < ORACLE_PILES; pile++) {
            heap->piles[pile] -= heap->piles[pile] >= group ? group : 0;
        }
    }
    return group;
}

// Whether the piles are so many equal pairs, with big twins among them.
static bool is_pairs(struct heap heap, int pairs)
{
    for (int size = 1; size <= 9; size++) {
        if (count_piles(heap, size, size) % 2 != 0) {
            return false;
        }
    }
    return count_big(heap) > 0 && count_piles(heap, 1, 99) == 2 * pairs;
}

static bool leave_one(struct trial it)
{
    return count_piles(it.after, 1, 1) == 1 && count_big(it.after) == 0;
}

static bool one_big(struct trial it)
{
    return count_big(it.before) == 1 && count_big(it.after) == 0;
}

static bool odd(struct trial it)
{
    int singles = count_piles(it.after, 1, 1);
    return count_big(it.after) == 0 && (singles == 1 || singles == 3);
}

static bool only_twins(struct trial it)
{
    return is_pairs(it.after, 1);
}

static bool copy(struct trial it)
{
    struct take last = it.sight.last;
    return count_big(it.before) >= 2 && it.take.count == last.count &&
           it.before.piles[it.take.pile] ==
               it.before.piles[last.pile] + last.count;
}

static bool extra(struct trial it)
{
    return count_piles(it.before, 1, 99) == 3 &&
           it.after.piles[it.take.pile] == 0 && is_pairs(it.after, 1);
}

static bool leave_p(struct trial it)
{
    return it.sight.leaves_p(it.before, it.sight.variant, it.take);
}

static bool one23(struct trial it)
{
    return count_piles(it.after, 1, 99) == 3 &&
           count_piles(it.after, 1, 1) == 1 &&
           count_piles(it.after, 2, 2) == 1 && count_piles(it.after, 3, 3) == 1;
}

static bool two_pairs(struct trial it)
{
    return is_pairs(it.after, 2);
}

static bool to_the_end(struct trial it)
{
    return biggest_lonely(&it.after) == 0;
}

static bool pair_all(struct trial it)
{
    return count_big(it.before) >= 2 && to_the_end(it);
}

static bool its_pile(struct trial it)
{
    int group = biggest_lonely(&it.before);
    return group > 0 && it.before.piles[it.take.pile] >= group;
}

static bool safe_piles(struct trial it)
{
    int left = it.after.piles[0];
    return left == 1 || left == 5 || left == 9 || left == 13 || left == 17;
}

static bool make_4(struct trial it)
{
    return it.sight.last.count > 0 && it.sight.last.count + it.take.count == 4;
}

static bool safe_totals(struct trial it)
{
    int total = 110 - it.after.piles[0];
    return total == 66 || total == 77 || total == 88 || total == 99 ||
           total == 110;
}

static bool make_11(struct trial it)
{
    return it.sight.last.count > 0 && it.sight.last.count + it.take.count == 11;
}

static bool the_rest(struct trial it)
{
    return !it.breaks_a_four;
}

static bool no_rest(struct trial it)
{
    return count_piles(it.before, 1, 99) == 0 && it.take.count == 3;
}

// Each by the name of its page. The other pages define words, or give examples.
static const struct {
    const char *page;
    bool (*allows)(struct trial it);
} sentences[] = {
    {"leave_one", leave_one},     // So leave me just one match.
    {"one_big", one_big},         // Just 1 big pile? Cut it to 1 or 0.
    {"odd", odd},                 // Leave me only 1 or 3 singles.
    {"only_twins", only_twins},   // Leave me twins, and no more.
    {"copy", copy},               // While 2 piles are big, copy me.
    {"extra", extra},             // Twins and a third? Take all the third.
    {"leave_p", leave_p},         // Always leave me a P.
    {"one23", one23},             // 1 2 3 is a P. Leave me that.
    {"then_twins", only_twins},   // Then leave just twins, if you can.
    {"two_pairs", two_pairs},     // Leave twins and an equal pair.
    {"pair_all", pair_all},       // 2 big or more? Pair all groups.
    {"its_pile", its_pile},       // Take from the pile that has it.
    {"to_the_end", to_the_end},   // Pair all groups to the very end.
    {"safe_piles", safe_piles},   // Leave me 1, 5, 9, 13 or 17.
    {"make_4", make_4},           // I take 1, you 3: always make 4.
    {"safe_totals", safe_totals}, // Stop on 66, 77, 88, 99 and 110.
    {"make_11", make_11},         // I add 4, you 7: always make 11.
    {"the_rest", the_rest},       // Play with what is left over.
    {"no_rest", no_rest},         // No leftovers? Take 3 of a 4.
};

static bool has_read(int lesson, const char *page)
{
    static const char *const course[] = {
#define LESSON(...) nullptr,
#define PAGE(name, ...) #name,
#define AGAIN PAGE
#include "game/each_lesson.h"
    };
    for (size_t i = 0; i < sizeof course / sizeof *course; i++) {
        lesson -= course[i] == nullptr;
        if (lesson == -1 && course[i] != nullptr &&
            strcmp(course[i], page) == 0) {
            return true;
        }
    }
    return false;
}

static struct trial try_out(struct sight sight, struct take take,
                            bool hides_fours)
{
    struct trial it = {sight, sight.heap, oracle_after(sight.heap, take), take,
                       false};
    for (int pile = 0; pile < ORACLE_PILES && hides_fours; pile++) {
        it.before.piles[pile] %= 4;
        it.after.piles[pile] %= 4;
    }
    it.breaks_a_four = take.count > it.before.piles[take.pile];
    return it;
}

int pupil_moves(int lesson, struct sight sight, struct take takes[MOST_TAKES])
{
    int count = oracle_takes(sight.heap, sight.variant, takes), kept = 0;
    bool hides_fours = has_read(lesson, "hide"), is_refused[MOST_TAKES] = {},
         has_advice = false;
    for (size_t s = 0; s < sizeof sentences / sizeof *sentences; s++) {
        bool is_allowed[MOST_TAKES] = {}, speaks = false;
        if (!has_read(lesson, sentences[s].page)) {
            continue;
        }
        for (int i = 0; i < count; i++) {
            is_allowed[i] =
                sentences[s].allows(try_out(sight, takes[i], hides_fours));
            speaks |= is_allowed[i];
        }
        for (int i = 0; i < count && speaks; i++) {
            is_refused[i] |= !is_allowed[i];
        }
        has_advice |= speaks;
    }
    for (int i = 0; i < count && has_advice; i++) {
        if (!is_refused[i]) {
            takes[kept++] = takes[i];
        }
    }
    return kept;
}

// "A lonely group? You go first." "No lonely group? Let me go first."
bool pupil_goes_first(int lesson, struct heap heap)
{
    assert_true(has_read(lesson, "you_first") && has_read(lesson, "me_first"));
    return biggest_lonely(&heap) != 0;
}
