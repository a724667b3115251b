#include "simulator/rig_adc.h"

#include "simulator/chance.h"
#include "simulator/registers.h"
#include "simulator/rig.h"

enum {
    CLOCKS = 13,
    FIRST_CLOCKS = 25,
    HALF_CLOCKS_AFTER_SAMPLING = 23,
    BANDGAP_CHANNEL = 0x0E,
    BANDGAP_SETTLING_US = 1000,
    FASTEST_CLOCK_FOR_10_BITS = 200000,
};

static uint64_t cycles_a_clock(const avr_t *avr)
{
    int bits = avr->data[ADCSRA] & ADPS;
    return 1U << (bits == 0 ? 1 : bits);
}

static int convert(struct rig *rig, uint64_t sampled_at)
{
    const struct board *board = rig->board;
    uint8_t mux = rig->avr->data[ADMUX];
    if ((mux & REFS) != REFS_AVCC) {
        rig_fail(rig, "the ADC's reference is not AVCC");
    }
    if (board_has(board, ROLE_KEY_LADDER) &&
        (mux & MUX) == PIN_BIT(board->wires[ROLE_KEY_LADDER].pin)) {
        return rig_ladder_reading(rig,
                                  sampled_at * 1000 / (board->hz / 1000000));
    }
    for (enum axis axis = 0;
         axis < AXIS_COUNT && board_has(board, ROLE_JOYSTICK_SW); axis++) {
        if ((mux & MUX) ==
            PIN_BIT(board->wires[ROLE_JOYSTICK_VRX + axis].pin)) {
            return rig_stick_reading(rig, axis);
        }
    }
    if ((mux & MUX) == BANDGAP_CHANNEL &&
        sampled_at - rig->adc.channel_chosen_at >
            rig_cycles(rig, US(BANDGAP_SETTLING_US))) {
        return 1024 * rig->adc.bandgap_mv / rig->supply_mv;
    }
    return chance_between(&rig->seed, 0, 1023);
}

// Conversions are worked out only when something looks.
static void catch_up(struct rig *rig)
{
    struct rig_adc *adc = &rig->adc;
    avr_t *avr = rig->avr;
    if (!adc->is_converting || avr->cycle < adc->first_result_at) {
        return;
    }
    uint64_t clock = cycles_a_clock(avr);
    uint64_t done_at = adc->first_result_at;
    adc->is_converting = avr->data[ADCSRA] & BIT(ADATE);
    if (adc->is_converting) {
        done_at = avr->cycle - (avr->cycle - done_at) % (CLOCKS * clock);
        adc->first_result_at = done_at + CLOCKS * clock;
    }
    adc->result =
        convert(rig, done_at - HALF_CLOCKS_AFTER_SAMPLING * clock / 2);
}

static uint8_t on_read(avr_t *avr, avr_io_addr_t address, void *param)
{
    struct rig *rig = param;
    catch_up(rig);
    if (address == ADCSRA) {
        return (avr->data[address] & (uint8_t)~BIT(ADSC)) |
               (rig->adc.is_converting ? BIT(ADSC) : 0);
    }
    if (address == ADCL &&
        avr->frequency / cycles_a_clock(avr) > FASTEST_CLOCK_FOR_10_BITS) {
        rig_fail(rig, "the ADC's clock is too fast for 10 bits");
    }
    rig->adc.reads += address == ADCH;
    int value = rig->adc.result << ((avr->data[ADMUX] & BIT(ADLAR)) ? 6 : 0);
    return (uint8_t)(address == ADCH ? value >> 8 : value);
}

static void on_write(avr_t *avr, avr_io_addr_t address, uint8_t value,
                     void *param)
{
    struct rig *rig = param;
    struct rig_adc *adc = &rig->adc;
    if (avr->data[PRR] & BIT(PRADC)) {
        return;
    }
    catch_up(rig);
    avr->data[address] = value;
    if (address == ADMUX) {
        adc->channel_chosen_at = avr->cycle;
    } else if (!(value & BIT(ADEN))) {
        adc->is_converting = adc->is_warm = false;
    } else if (value & BIT(ADSC) && !adc->is_converting) {
        adc->first_result_at =
            avr->cycle +
            cycles_a_clock(avr) * (adc->is_warm ? CLOCKS : FIRST_CLOCKS);
        adc->is_converting = adc->is_warm = true;
    }
}

void rig_adc_attach(struct rig *rig)
{
    rig->adc.bandgap_mv = 1100;
    rig_take_over(rig, ADCL, on_read, nullptr);
    rig_take_over(rig, ADCH, on_read, nullptr);
    rig_take_over(rig, ADCSRA, on_read, on_write);
    rig_take_over(rig, ADCSRA + 1, nullptr, nullptr);
    rig_take_over(rig, ADMUX, nullptr, on_write);
}

void rig_adc_reset(struct rig *rig)
{
    rig->adc = (struct rig_adc){.bandgap_mv = rig->adc.bandgap_mv};
}
