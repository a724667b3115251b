#include "catalog.h"

const ROM struct table *catalog_find_table(const struct rules *rules,
                                           uint8_t piles)
{
    const ROM struct table *found = ROM_NULL;
    const ROM struct table *table = catalog_tables;
    for (uint8_t left = catalog_table_count; left > 0; left--, table++) {
        struct rules its_rules = table->rules;
        if (piles <= table->piles &&
            (found == ROM_NULL || table->matches > found->matches) &&
            rules_agree(rules, &its_rules, table->matches)) {
            found = table;
        }
    }
    return found;
}

struct advice catalog_advice(const struct rules *rules,
                             const struct position *position)
{
    return table_look_up(catalog_find_table(rules, position->piles), position);
}
