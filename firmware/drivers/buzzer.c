// A passive piezo on any pin, which a timer's interrupt toggles.
#include "buzzer.h"

#include <avr/interrupt.h>

#include "../base/rom.h"
#include "frame.h"
#include "gpio.h"

#define NOTE(hz, ms) {F_CPU / 128 / 2 / (hz) - 1, (ms) / FRAME_MS}

struct note {
    uint8_t half_period;
    uint8_t frames; // 0 ends the tune
};

static const ROM struct note tunes[][LONGEST_TUNE + 1] = {
#include DEF_FILE(../view/tunes)
};

static const ROM struct note *next_note;
static uint8_t frames_left;

// A half period counts 128 cycles at a time; 0 stops the timer.
#if CHIP_TONE_TIMER == 2
#define TONE_VECTOR TIMER2_COMPA_vect
static void run_timer(uint8_t half_period)
{
    TCCR2A = _BV(WGM21);
    TCNT2 = 0;
    TCCR2B = half_period ? _BV(CS22) | _BV(CS20) : 0;
    OCR2A = half_period;
    TIMSK2 = half_period ? _BV(OCIE2A) : 0;
}
#else
#define TONE_VECTOR TIMER3_COMPA_vect
static void run_timer(uint8_t half_period)
{
    TCCR3A = 0;
    TCNT3 = 0;
    TCCR3B = half_period ? _BV(WGM32) | _BV(CS31) | _BV(CS30) : 0;
    OCR3A = 2 * half_period + 1;
    TIMSK3 = half_period ? _BV(OCIE3A) : 0;
}
#endif

ISR(TONE_VECTOR)
{
    GPIO_REGISTER(PIN_BUZZER, GPIO_PIN) =
        _BV(PIN_BIT(PIN_BUZZER)); // toggles it
}

// Low, so that no current flows.
static void be_silent(void)
{
    run_timer(0);
    gpio_make_output(PIN_BUZZER, false);
}

void buzzer_start(void)
{
    be_silent();
}

void buzzer_frame(enum cue cue)
{
    if (cue != CUE_NONE) {
        next_note = tunes[cue - 1];
    } else if (frames_left == 0 || --frames_left > 0) {
        return;
    }
    be_silent();
    frames_left = next_note->frames;
    if (frames_left > 0) {
        run_timer(next_note->half_period);
        next_note++;
    }
}
