#include "rules.h"

#include <string.h>

NOINLINE void rules_init(struct rules *rules, enum ending ending, uint8_t limit)
{
    *rules = (struct rules){.ending = ending};
    for (; limit > 0; limit--) {
        rules_add_take(rules, limit);
    }
}

void rules_add_take(struct rules *rules, uint8_t count)
{
    rules->takes[count / 8] |= (uint8_t)(1 << (count % 8));
}

bool rules_allow(const struct rules *rules, uint8_t count)
{
    uint8_t byte = count / 8;
    return count > 0 && byte < sizeof rules->takes &&
           (rules->takes[byte] >> (count % 8) & 1);
}

uint8_t rules_take_above(const struct rules *rules, uint8_t count)
{
    while (count < MAX_TAKE) {
        if (rules_allow(rules, ++count)) {
            return count;
        }
    }
    return 0;
}

uint8_t rules_take_below(const struct rules *rules, uint8_t count)
{
    while (count > 1) {
        if (rules_allow(rules, --count)) {
            return count;
        }
    }
    return 0;
}

uint8_t rules_smallest_take(const struct rules *rules)
{
    return rules_take_above(rules, 0);
}

uint8_t rules_largest_take(const struct rules *rules)
{
    return rules_allow(rules, MAX_TAKE) ? MAX_TAKE
                                        : rules_take_below(rules, MAX_TAKE);
}

bool rules_limit_takes(const struct rules *rules)
{
    uint8_t all = rules->takes[0] ^ 1;
    for (uint8_t byte = 1; byte < sizeof rules->takes; byte++) {
        all &= rules->takes[byte];
    }
    return all != UINT8_MAX;
}

bool rules_are_equal(const struct rules *a, const struct rules *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}
