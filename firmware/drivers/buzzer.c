// A passive piezo. Timer 2 toggles its pin, so a note costs no time.
#include "drivers/buzzer.h"

#include "base/rom.h"
#include "drivers/frame.h"
#include "drivers/gpio.h"
#include "view/device.h"

_Static_assert((int)PIN_BUZZER == (int)CHIP_TONE_PIN,
               "the buzzer needs OC2A, which is D11 on an ATmega328P");

#define NOTE(hz, ms)                                                           \
    {                                                                          \
        F_CPU / 128 / 2 / (hz)-1, (ms) / FRAME_MS                              \
    }

enum { LONGEST_TUNE = 4 };

struct note {
    uint8_t half_period;
    uint8_t frames; // 0 ends the tune
};

static const ROM struct note tunes[][LONGEST_TUNE + 1] = {
    [CUE_KEY - 1] = {NOTE(2093, 32)},
    [CUE_REFUSAL - 1] = {NOTE(330, 96)},
    [CUE_MACHINE - 1] = {NOTE(1319, 64), NOTE(1047, 64)},
    [CUE_WIN - 1] = {NOTE(1047, 96), NOTE(1319, 96), NOTE(1568, 96),
                     NOTE(2093, 256)},
    [CUE_LOSS - 1] = {NOTE(784, 160), NOTE(659, 160), NOTE(523, 320)},
};

const bool device_has_buzzer = true;

static const ROM struct note *next_note;
static uint8_t frames_left;

// With the timer off its pin, PORT holds it low, and no current flows.
static void be_silent(void)
{
    TCCR2B = 0;
    TCCR2A = 0;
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
        TCCR2A = _BV(COM2A0) | _BV(WGM21);
        TCNT2 = 0;
        TCCR2B = _BV(CS22) | _BV(CS20);
        OCR2A = next_note->half_period;
        next_note++;
    }
}
