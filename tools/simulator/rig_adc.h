// The ADC: it samples at the start of a conversion, and results take their
// time.
#pragma once

#include <stdint.h>

struct rig;

struct rig_adc {
    int bandgap_mv;
    uint64_t channel_chosen_at; // in cycles, as below
    uint64_t first_result_at;
    bool is_converting;
    bool is_warm; // the first conversion after enabling takes 25 clocks
    int result;
    int reads; // of a result, by the firmware
};

void rig_adc_attach(struct rig *rig);
void rig_adc_reset(struct rig *rig);
