// Calls table_look_up() in the image itself, on every order of every position.
#include <string.h>

#include "bench/bench.h"
#include "game/table.h"
#include "support/convert.h"

enum { POSITION_ADDRESS = 0x600, RETURN_ADDRESS = 0 };

static void set_pair(avr_t *avr, int low_register, int value)
{
    avr->data[low_register] = (uint8_t)value;
    avr->data[low_register + 1] = (uint8_t)(value >> 8);
}

static int call(struct rig *rig, int function, enum ending ending,
                const struct position *position, struct advice *advice)
{
    avr_t *avr = rig->avr;
    memcpy(&avr->data[POSITION_ADDRESS], position, sizeof *position);
    memset(&avr->data[avr->ramend - 3], RETURN_ADDRESS, 4);
    set_pair(avr, R_SPL, avr->ramend - avr->address_size);
    set_pair(avr, 24, POSITION_ADDRESS);
    set_pair(avr, 22, ending);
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
    double worst = 0;
    for (enum ending ending = 0; ending < ENDING_COUNT; ending++) {
        struct variant variant = {TAKES_ANY, ending == ENDING_MISERE};
        struct position position = {(uint8_t)board->piles, {}};
        while (next_position(&position, board->matches)) {
            struct advice advice;
            keep_worst(&worst, call(rig, function, ending, &position, &advice));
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
