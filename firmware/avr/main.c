// The event loop. A pass begins on a tick, looks at the keys first, and does
// only one slow job, so that it is over by the next tick, and a key never waits
// for a save or for the console.
#include <avr/power.h>

#include "../app/app.h"
#include "../app/gestures.h"
#include "../base/dice.h"
#include "../base/rom.h"
#include "../console/console.h"
#include "../drivers/buzzer.h"
#include "../drivers/display.h"
#include "../drivers/keypad.h"
#include "../drivers/nap.h"
#include "../game/advice.h"
#include "../save/journal.h"
#include "clock.h"
#include "supply.h"
#include "uart.h"
#include "watchdog.h"

enum { FRAMES_A_BEAT = BEAT_MS / FRAME_MS, UNUSED_RAM_WORDS = 16 };

static uint8_t frames_in_beat;
static struct view view; // not on the stack, so that a debugger can find it

// RAM that nothing has written to comes up partly at random.
static void stir_in_unused_ram(void)
{
    extern const uint16_t __heap_start[];
    for (uint8_t word = 0; word < UNUSED_RAM_WORDS; word++) {
        dice_stir(__heap_start[word]);
    }
}

static void receive_bytes(void)
{
    while (uart_has_input()) {
        console_receive(uart_read());
    }
}

// Building a table is the one job that is longer than a press.
static void keep_listening(void)
{
    receive_bytes();
    app_keep_key(keypad_read(), clock_ms());
}

// This and show_view() have large frames, which would otherwise stay on the
// stack.
static NOINLINE void start(void)
{
    watchdog_start();
    power_all_enable();
    nap_start();
    display_start(); // first, because the LCD's wait is the longest
    uart_start();
    buzzer_start();
    supply_start();
    clock_start();
    sei();

    stir_in_unused_ram();
    keypad_start();
    app_start(keypad_read());
    advice_call_while_building(keep_listening);
}

static void serve_frame(void)
{
    watchdog_feed();
    if (++frames_in_beat == FRAMES_A_BEAT) {
        frames_in_beat = 0;
        app_beat();
    }
    app_warn(supply_frame());
    buzzer_frame(app_take_cue());
    if (!app_keys_are_settling()) { // a repair would be in the key's way
        app_warn(display_frame());
    }
}

static void serve_keys_and_time(void)
{
    if (app_keypad(keypad_read(), clock_ms())) {
        frames_in_beat = 0; // so that the new picture has its whole first beat
    } else if (clock_take_frame()) {
        serve_frame();
    }
}

static NOINLINE void show_view(void)
{
    app_describe(&view);
    display_show(&view);
}

// Draws for as long as the display keeps up, or until a key comes. Returns
// whether it has more to do.
static bool serve_display(void)
{
    enum display_work work;
    do {
        work = display_step();
        receive_bytes();
    } while (work == DISPLAY_STEP_AGAIN &&
             !(gestures_are_up() && keypad_has_changed()));
    GPIOR1 =
        work; // the simulator checks the picture when it is said to be done
    return work != DISPLAY_IS_DONE;
}

// Returns whether there is work left for the next tick.
static bool run_pass(void)
{
    serve_keys_and_time();
    if (app_has_new_view()) {
        show_view();
    } else if (!app_serve_console()) {
        journal_step();
    }
    bool display_is_busy = serve_display();
    if (uart_can_write() && console_has_byte()) {
        uart_write(console_take_byte());
    }
    return display_is_busy || app_has_new_view() || app_keys_are_settling() ||
           (device_has_console && console_is_busy()) || journal_is_busy();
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

__attribute__((OS_main)) int main(void)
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
