// Calls table_look_up() in the image itself, on every order of every position.
#include <string.h>

#include "bench/bench.h"
#include "game/table.h"
#include "support/convert.h"

// struct table, as the AVR lays it out.
enum { TABLE_BYTES = 11, TABLE_PILES = 6, TABLE_RULES = 8, RULE_CHOICES = 4 };
enum { POSITION_ADDRESS = 0x600, RETURN_ADDRESS = 0 };

static void set_pair(avr_t *avr, int low_register, int value)
{
    avr->data[low_register] = (uint8_t)value;
    avr->data[low_register + 1] = (uint8_t)(value >> 8);
}

static int call(struct rig *rig, int function, int table,
                const struct position *position, struct advice *advice)
{
    avr_t *avr = rig->avr;
    memcpy(&avr->data[POSITION_ADDRESS], position, sizeof *position);
    memset(&avr->data[avr->ramend - 3], RETURN_ADDRESS, 4);
    set_pair(avr, R_SPL, avr->ramend - avr->address_size);
    set_pair(avr, 24, table);
    set_pair(avr, 22, POSITION_ADDRESS);
    avr->data[1] = 0;
    avr->pc = (avr_flashaddr_t)function;
    avr->run_cycle_limit = avr->run_cycle_count = 1;
    uint64_t began = avr->cycle;
    while (avr->pc != RETURN_ADDRESS) {
        avr_run(avr);
    }
    memcpy(advice, &avr->data[22], sizeof *advice);
    return (int)(avr->cycle - began) + 2 + avr->address_size; // and the CALL
}

int bench_look_up_cycles(const struct board *board)
{
    struct rig *rig = drive_build(board, 1);
    rig_power_on(rig);
    int function = drive_symbol(board, "table_look_up");
    int table = drive_symbol(board, "catalog_tables");
    double worst = 0;
    for (int i = 0; i < RULE_CHOICES; i++, table += TABLE_BYTES) {
        struct rules rules;
        memcpy(&rules, &rig->avr->flash[table + TABLE_RULES], sizeof rules);
        struct variant variant = variant_of(&rules);
        struct position position = {rig->avr->flash[table + TABLE_PILES], {0}};
        while (next_position(&position, board->matches)) {
            struct advice advice;
            keep_worst(&worst, call(rig, function, table, &position, &advice));
            struct heap heap = heap_of(&position);
            if (advice.winning != oracle_wins(heap, variant) ||
                !oracle_is_legal(heap, variant, take_of(advice.move))) {
                rig_fail(rig, "the look-up gave a wrong answer");
            }
        }
    }
    bench_finish(rig);
    return (int)worst;
}
