// The simulated LCD must itself catch each fault, or its silence proves
// nothing.
#include "simulator/hd44780_model.h"
#include "support/suite.h"

struct pulse {
    uint64_t after_ns;
    uint8_t nibble;
    uint64_t setup_ns; // of RS
    uint64_t high_ns;
};

static struct hd44780 lcd;
static uint64_t now;

static const char *send(struct pulse pulse, bool rs)
{
    struct hd44780_pins pins = {.rs = rs, .data = pulse.nibble};
    const char *violation = hd44780_set_pins(&lcd, now += pulse.after_ns, pins);
    for (int edge = 0; edge < 2 && violation == nullptr; edge++) {
        pins.e = edge == 0;
        now += pins.e ? pulse.setup_ns : pulse.high_ns;
        violation = hd44780_set_pins(&lcd, now, pins);
    }
    return violation != nullptr ? violation : "";
}

// The datasheet's start and a clear, each as soon as the slowest chip allows.
static const struct pulse start[] = {
    {40000000, 0x30, 60, 450}, {4100000, 0x30, 60, 450},
    {100000, 0x30, 60, 450},   {53000, 0x20, 60, 450},
    {53000, 0x00, 60, 450},    {500, 0x10, 60, 450},
    {2160000, 0x80, 60, 450}};

static void start_until(size_t steps)
{
    uint64_t seed = 1;
    now = 0;
    hd44780_power_on(&lcd, now, (struct hd44780_pins){}, &seed);
    for (size_t step = 0; step < steps; step++) {
        assert_string_equal(send(start[step], false), "");
    }
}

static void each_wait_is_enforced(void **)
{
    constexpr int STEPS = sizeof start / sizeof *start;
    start_until(STEPS);
    for (size_t step = 0; step < STEPS; step++) {
        struct pulse early = start[step];
        early.after_ns -= 100;
        start_until(step);
        assert_contains(send(early, false), "LCD");
    }
}

static void so_are_the_bus_timing_and_the_wake_up(void **)
{
    start_until(4);
    assert_contains(send((struct pulse){60000, 0x40, 60, 440}, true),
                    "too short");
    start_until(4);
    assert_contains(send((struct pulse){60000, 0x40, 50, 450}, true),
                    "not steady");
    start_until(0);
    assert_contains(send((struct pulse){40000000, 0x20, 60, 450}, false),
                    "wake-up");
}

SUITE(lcd_model, TEST(each_wait_is_enforced),
      TEST(so_are_the_bus_timing_and_the_wake_up))
