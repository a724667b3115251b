#include "support/oracle.h"

#include <string.h>

constexpr int POSITIONS = 100000 + 128;

struct knowledge {
    bool is_known;
    bool wins;
    int length;
    double chance_as_mover;  // the machine's, when it is to move
    double chance_as_waiter; // and when the model player is
};

bool bouton_wins(struct heap heap, bool is_misere)
{
    int sum = 0;
    bool has_large_pile = false;
    for (int pile = 0; pile < ORACLE_PILES; pile++) {
        sum ^= heap.piles[pile];
        has_large_pile |= heap.piles[pile] > 1;
    }
    return is_misere && !has_large_pile ? sum == 0 : sum != 0;
}

bool oracle_is_legal(struct heap heap, struct variant variant, struct take take)
{
    return take.pile >= 0 && take.pile < ORACLE_PILES && take.count >= 1 &&
           take.count <= 15 && take.count <= heap.piles[take.pile] &&
           (variant.takes >> take.count & 1);
}

int oracle_takes(struct heap heap, struct variant variant,
                 struct take takes[MOST_TAKES])
{
    int found = 0;
    for (int pile = 0; pile < ORACLE_PILES; pile++) {
        for (int count = 1; count <= heap.piles[pile]; count++) {
            if (oracle_is_legal(heap, variant, (struct take){pile, count})) {
                takes[found++] = (struct take){pile, count};
            }
        }
    }
    return found;
}

struct heap oracle_after(struct heap heap, struct take take)
{
    heap.piles[take.pile] -= take.count;
    return heap;
}

bool oracle_is_over(struct heap heap, struct variant variant)
{
    struct take takes[MOST_TAKES];
    return oracle_takes(heap, variant, takes) == 0;
}

// It remembers the last few variants.
static struct knowledge *memory_of(struct heap heap, struct variant variant)
{
    constexpr int VARIANTS = 16;
    static struct knowledge memory[VARIANTS][POSITIONS];
    static unsigned keys[VARIANTS];
    static int oldest;
    unsigned key = (variant.takes & ~1U) | variant.is_misere;
    int slot = 0;
    while (slot < VARIANTS && keys[slot] != key) {
        slot++;
    }
    if (slot == VARIANTS) {
        slot = oldest++ % VARIANTS;
        keys[slot] = key;
        memset(memory[slot], 0, sizeof memory[slot]);
    }
    int index = 0;
    for (int pile = 0; pile < ORACLE_PILES; pile++) {
        index = index * 10 + heap.piles[pile];
    }
    return &memory[slot][heap.piles[0] > 9 ? 100000 + heap.piles[0] : index];
}

static const struct knowledge *know(struct heap heap, struct variant variant)
{
    struct knowledge *it = memory_of(heap, variant);
    if (it->is_known) {
        return it;
    }
    struct take takes[MOST_TAKES];
    int count = oracle_takes(heap, variant, takes);
    int winning = 0, shortest_win = 1000, longest = -1;
    double best = 0, sum = 0, sum_of_winning = 0;
    for (int i = 0; i < count; i++) {
        const struct knowledge *next =
            know(oracle_after(heap, takes[i]), variant);
        best = next->chance_as_waiter > best ? next->chance_as_waiter : best;
        longest = next->length > longest ? next->length : longest;
        sum += next->chance_as_mover;
        if (!next->wins) {
            winning++;
            sum_of_winning += next->chance_as_mover;
            shortest_win =
                next->length < shortest_win ? next->length : shortest_win;
        }
    }
    it->is_known = true;
    it->wins = count == 0 ? variant.is_misere : winning > 0;
    it->length = 1 + (winning > 0 ? shortest_win : longest);
    it->chance_as_mover = count == 0 ? it->wins : best;
    it->chance_as_waiter =
        count == 0     ? !it->wins
        : winning == 0 ? sum / count
                       : 0.7 * sum_of_winning / winning + 0.3 * sum / count;
    return it;
}

bool oracle_wins(struct heap heap, struct variant variant)
{
    return know(heap, variant)->wins;
}

int oracle_length(struct heap heap, struct variant variant)
{
    return know(heap, variant)->length;
}

double oracle_chance(struct heap heap, struct variant variant)
{
    return know(heap, variant)->chance_as_waiter;
}

struct take oracle_find(struct heap heap, struct variant variant, bool wins)
{
    struct take takes[MOST_TAKES];
    int count = oracle_takes(heap, variant, takes);
    for (int i = 0; i < count; i++) {
        if (oracle_wins(oracle_after(heap, takes[i]), variant) != wins) {
            return takes[i];
        }
    }
    return (struct take){0, 0};
}
