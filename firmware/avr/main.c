// The event loop. A pass begins on a tick, looks at the keys first, and does
// only one slow job, so that it is over by the next tick, and a key never waits
// for a save or for the console.
#include <avr/power.h>

#include "app/app.h"
#include "app/cue.h"
#include "app/input.h"
#include "app/journal.h"
#include "app/keys.h"
#include "app/reply.h"
#include "avr/clock.h"
#include "avr/nap.h"
#include "avr/supply.h"
#include "avr/uart.h"
#include "avr/watchdog.h"
#include "drivers/buzzer.h"
#include "drivers/keypad.h"
#include "drivers/screen.h"
#include "game/dice.h"

enum {
    FRAMES_A_BEAT = BEAT_MS / FRAME_MS,
    INPUT_BYTES_A_PASS = 4,
    EMPTY_PIECES_A_PASS = 4,
    UNUSED_RAM_WORDS = 16,
};

static uint8_t frames_in_beat;

// RAM that nothing has written to comes up partly at random.
static void stir_in_unused_ram(void)
{
    extern const uint16_t __heap_start[];
    for (uint8_t word = 0; word < UNUSED_RAM_WORDS; word++) {
        dice_stir(__heap_start[word]);
    }
}

static __attribute__((noinline)) void start(void)
{
    watchdog_start();
    power_all_enable();
    nap_start();
    screen_start(); // first, because the LCD's wait is the longest
    uart_start();
    buzzer_start();
    supply_start();
    clock_start();
    sei();

    stir_in_unused_ram();
    struct device parts = {.has_buzzer = buzzer_is_fitted};
    screen_introduce(&parts);
    keypad_start();
    app_start(parts, keypad_read());
}

static bool serve_keys(void)
{
    if (!app_keypad(keypad_read(), clock_ms())) {
        return false;
    }
    frames_in_beat = 0; // so that the new picture has its whole first beat
    if (!keys_are_up()) {
        screen_use_lull();
    }
    return true;
}

static void report(uint8_t trouble)
{
    if (trouble != TROUBLE_NONE) {
        app_report(trouble);
    }
}

static void serve_frame(void)
{
    if (!clock_take_frame()) {
        return;
    }
    watchdog_feed();
    if (++frames_in_beat == FRAMES_A_BEAT) {
        frames_in_beat = 0;
        app_beat();
    }
    buzzer_frame(cue_collect());
    report(screen_frame());
    report(supply_frame());
}

// This and serve_console() are not inlined, so that their large stack frames do
// not add up.
static __attribute__((noinline)) void show_view(void)
{
    struct view view;
    app_describe(&view);
    screen_show(&view);
}

static __attribute__((noinline)) bool serve_console(void)
{
    if (!reply_is_idle()) {
        uint8_t pieces = 0;
        while (pieces < EMPTY_PIECES_A_PASS && reply_step()) {
            pieces++;
        }
        return pieces > 0;
    }
    uint8_t byte;
    for (uint8_t left = INPUT_BYTES_A_PASS; left > 0 && input_take(&byte);
         left--) {
        if (app_console_byte(byte)) {
            dice_stir(clock_ms());
            return true;
        }
    }
    return false;
}

static void collect_input(void)
{
    while (uart_has_input()) {
        input_receive(uart_read());
    }
}

// Draws for as long as the display keeps up, or until a key comes.
static bool serve_screen(void)
{
    uint8_t work;
    do {
        work = screen_step();
        collect_input();
    } while (
        work == SCREEN_STEP_AGAIN &&
        !(keys_are_up() && (keypad_has_changed() || app_keys_are_settling())));
    return work != SCREEN_IS_DONE;
}

// Returns whether there is work left for the next tick.
static bool run_pass(void)
{
    if (!serve_keys()) {
        serve_frame();
    }
    if (app_has_new_view()) {
        show_view();
    } else if (!serve_console()) {
        journal_step();
    }
    bool screen_is_busy = serve_screen();
    if (reply_has_byte() && uart_can_write()) {
        char letter = reply_take_byte();
        input_note_sent((uint8_t)letter);
        uart_write(letter);
    }
    return screen_is_busy || app_has_new_view() || app_keys_are_settling() ||
           input_is_waiting() || !reply_is_idle() || journal_is_busy();
}

// This loop runs 2,000 times a second, so nothing in it is a call.
static __attribute__((noinline, flatten)) void nap_until(uint8_t last_tick)
{
    cli();
    uint8_t tick = clock_ticks();
    while ((int8_t)(last_tick - tick) > 0 && !keypad_has_changed()) {
        uint8_t before = tick;
        do {
            nap();
            tick = clock_ticks();
        } while (tick == before);
        if (uart_has_input()) {
            break;
        }
    }
    sei();
}

int main(void)
{
    start();
    for (;;) {
        uint8_t next_tick = (uint8_t)(clock_ticks() + 1);
        if (run_pass()) {
            nap_until(next_tick);
        } else if (app_wants_sleep()) {
            supply_sleep();
            app_woke();
        } else {
            nap_until(clock_next_frame());
        }
    }
}
