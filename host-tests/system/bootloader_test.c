// `make flash` with the real avrdude, over a pty, into the real bootloaders.
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "support/shell.h"
#include "system/screen_reader.h"

// Those that each Arduino is sold with. A path from / is in Arduino's core.
static const struct {
    const char *arduino;
    const char *image;
} bootloaders[] = {
    {"Uno", BUILD_FOLDER "/optiboot.hex"},
    {"Nano", BUILD_FOLDER "/optiboot.hex"},
    {"Nano", "/atmega/ATmegaBOOT_168_atmega328.hex"},
    {"Pro Mini", BUILD_FOLDER "/pro-mini-boot.hex"},
    {"Pro Mini", BUILD_FOLDER "/optiboot-38400.hex"},
    {"Mega", "/stk500v2/stk500boot_v2_mega2560.hex"},
};

static void burn(const char *image)
{
    char path[512];
    bool is_in_core = image[0] == '/';
    snprintf(path, sizeof path, "%s%s%s",
             is_in_core ? getenv("ARDUINO_CORE") : "",
             is_in_core ? "/bootloaders" : "", image);
    long start = rig_load(rig, path);
    assert_true(start > 0);
    rig->avr->reset_pc = (avr_flashaddr_t)start;
}

// The wire between avrdude and the board. The board's time passes only for a
// while after each message, so a busy computer cannot make either side give up.
struct bridge {
    int pty;
    int baud; // a change means that the port has been opened anew
    int bytes_to_drop;
    bool was_closed;
    bool was_reset;
    uint64_t runs_until;
};

static void carry_to_board(struct bridge *bridge, const char *bytes, int count)
{
    struct termios settings;
    assert_int_equal(tcgetattr(bridge->pty, &settings), 0);
    speed_t speed = cfgetospeed(&settings);
    int baud = speed == B115200 ? 115200 : speed == B57600 ? 57600 : 38400;
    if (baud != bridge->baud || bridge->was_closed) {
        // avrdude opens with two sync requests, and throws away whatever answer
        // comes within a moment. A late one would put it out of step.
        *bridge = (struct bridge){bridge->pty, baud,  bytes[0] == '0' ? 4 : 0,
                                  false,       false, 0};
        rig->uart.baud = baud;
    }
    for (; count > 0 && bridge->bytes_to_drop > 0; count--, bytes++) {
        bridge->bytes_to_drop--;
    }
    if (count > 0 && !bridge->was_reset) {
        rig_reset(rig); // a pty has no DTR line to do it
        rig_run(rig, MS(250));
        rig_uart_clear_output(rig);
        bridge->was_reset = true;
    }
    if (count > 0) {
        rig_uart_send(rig, bytes, (size_t)count);
        bridge->runs_until = rig_now(rig) + MS(200);
    }
}

static void run_bridge(struct bridge *bridge)
{
    struct pollfd port = {.fd = bridge->pty, .events = POLLIN};
    char bytes[512];
    bool is_running = rig_now(rig) < bridge->runs_until;
    bool is_busy = rig_uart_has_input_left(rig) || rig_uart_is_sending(rig);
    poll(&port, 1, is_running && is_busy ? 0 : 1);
    ssize_t count =
        (port.revents & POLLIN) ? read(bridge->pty, bytes, sizeof bytes) : 0;
    if (count > 0) {
        carry_to_board(bridge, bytes, (int)count);
    } else if (port.revents & POLLHUP) {
        bridge->was_closed = true;
        usleep(1000); // nobody has the port open
    }
    if (is_running) {
        rig_run(rig, US(500));
    }
    size_t length = rig->uart.output.length;
    if (length > 0 && write(bridge->pty, rig_uart_output(rig), length) > 0) {
        rig_uart_clear_output(rig);
    }
}

static void make_flash(void)
{
    int pty, other_end;
    char port[64], command[512];
    assert_int_equal(openpty(&pty, &other_end, port, nullptr, nullptr), 0);
    fcntl(pty, F_SETFD, FD_CLOEXEC);
    close(other_end);
    snprintf(command, sizeof command,
             "MAKEFLAGS= make -s BUILD=" BUILD_FOLDER
             " BOARD=%s PORT=%s flash >" BUILD_FOLDER
             "/%s/flash.log 2>&1; exit",
             board->name, port, board->name);
    FILE *make = popen(command, "r");
    assert_non_null(make);
    struct pollfd ending = {.fd = fileno(make), .events = POLLIN};
    struct bridge bridge = {.pty = pty};
    for (time_t limit = time(nullptr) + 120; poll(&ending, 1, 0) == 0;) {
        assert_true(time(nullptr) < limit);
        run_bridge(&bridge);
    }
    close(pty);
    if (pclose(make) != 0) {
        fail_msg(
            "%s",
            shell("cat " BUILD_FOLDER "/%s/flash.log", board->name).output);
    }
    rig->uart.baud = 9600;
}

static void hang_and_recover(void)
{
    rig_eeprom_await_save(rig);
    for (int hang = 1; hang <= 3; hang++) {
        rig_cpu_hang(rig);
        rig_run(rig, MS(1500));
        assert_int_equal(rig->cpu.watchdog_restarts, hang);
        assert_first_reply(read_display(SEVERAL_PILES).heap);
    }
}

// avrdude is slow, so only the first board with each bootloader meets it.
static bool is_first_with(size_t bootloader)
{
    FOR_EACH_BOARD (other) {
        for (size_t i = 0; i < COUNT_OF(bootloaders); i++) {
            if (strcmp(bootloaders[i].image, bootloaders[bootloader].image) ==
                    0 &&
                strstr(other->arduino, bootloaders[i].arduino) != nullptr) {
                return strcmp(other->name, board->name) == 0;
            }
        }
    }
    return false;
}

static void it_is_flashed_plays_and_outlives_a_hang(void **)
{
    ONLY_IF(strcmp(board->arduino, "Arduboy") != 0);
    int tried = 0;
    for (size_t i = 0; i < COUNT_OF(bootloaders); i++) {
        if (strstr(board->arduino, bootloaders[i].arduino) == nullptr) {
            continue;
        }
        take_new_board();
        bool meets_avrdude = is_first_with(i);
        if (meets_avrdude) {
            memset(rig->avr->flash, 0xFF, rig->avr->flashend + 1);
        }
        burn(bootloaders[i].image);
        rig_power_on(rig);
        if (meets_avrdude) {
            make_flash();
        } else {
            rig_reset(rig);
        }

        // From here on as the bootloader leaves the chip, with no power cycle.
        rig_run(rig, SECONDS(2.5));
        drive_past_first_screen(rig);
        drive_keys(rig, board_display(board) == DISPLAY_LCD ? "RS." : "DS.");
        assert_first_reply(read_display(SEVERAL_PILES).heap);
        assert_string_equal(drive_ask(rig, "solve 3 3 3"), "V 1 3\nok\n");
        hang_and_recover();
        tried++;
    }
    assert_true(tried > 0);
}

// optiboot gives the signature that it was compiled with.
static void an_atmega328pb_is_flashed(void **)
{
    ONLY_IF(strcmp(board->name, "uno-keypad") == 0);
    take_new_board();
    memset(rig->avr->flash, 0xFF, rig->avr->flashend + 1);
    burn(BUILD_FOLDER "/optiboot-328pb.hex");
    rig_power_on(rig);
    make_flash();
    rig_run(rig, SECONDS(2.5));
    assert_string_equal(drive_ask(rig, "solve 3 3 3"), "V 1 3\nok\n");
}

SUITE(bootloader, TEST(an_atmega328pb_is_flashed),
      TEST(it_is_flashed_plays_and_outlives_a_hang))
