// `make flash` with the real avrdude, against a stand-in for the Arduboy: a
// game with a USB port, and a bootloader that speaks AVR109 on another.
#include <err.h>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/shell.h"
#include "system/screen_reader.h"

enum { BLOCK_BYTES = 128, FREE_FLASH = 28672, PATIENCE_MS = 30000 };

static char folder[] = "/tmp/fiammiferi-XXXXXX";

// The other end stays open, so that nothing hangs up between two programs.
static int plug_in(const char *name, const char *product)
{
    int pty, other_end;
    char path[64];
    struct termios raw = {};
    cfmakeraw(&raw);
    cfsetspeed(&raw, B9600);
    assert_int_equal(openpty(&pty, &other_end, path, &raw, nullptr), 0);
    assert_int_equal(shell("ln -s %s %s/%s", path, folder, name).status, 0);
    assert_int_equal(
        shell("cd %s && mkdir -p class/tty/%s/device && cd class/tty/%s && "
              "echo 2341 >idVendor && echo %s >idProduct",
              folder, strrchr(path, '/') + 1, strrchr(path, '/') + 1, product)
            .status,
        0);
    return pty;
}

static int receive(int pty)
{
    uint8_t byte = 0;
    assert_int_equal(poll(&(struct pollfd){pty, POLLIN, 0}, 1, PATIENCE_MS), 1);
    assert_int_equal(read(pty, &byte, 1), 1);
    return byte;
}

static int receive_word(int pty)
{
    int high = receive(pty);
    return high << 8 | receive(pty);
}

static void answer(int pty, const void *bytes, size_t length)
{
    assert_int_equal(write(pty, bytes, length), length);
}

static void move_block(int pty, bool is_write, int *address)
{
    int length = receive_word(pty);
    uint8_t *flash = rig->avr->flash + *address;
    assert_int_equal(receive(pty), 'F'); // the EEPROM is never touched
    *address += length;
    assert_true(*address <= FREE_FLASH);
    for (int i = 0; i < length && is_write; i++) {
        flash[i] = (uint8_t)receive(pty);
    }
    answer(pty, is_write ? (const void *)"\r" : flash,
           is_write ? 1 : (size_t)length);
}

static void be_bootloader(int pty)
{
    static const struct {
        char command;
        const char *reply;
        size_t length;
    } replies[] = {{'S', "CATERIN", 7}, {'V', "10", 2},
                   {'v', "?", 1},       {'p', "S", 1},
                   {'a', "Y", 1},       {'b', "Y\0\x80", 3},
                   {'t', "\x44\0", 2},  {'s', "\x87\x95\x1E", 3},
                   {0x1B, "", 0}};
    for (int command = 0, address = 0; command != 'E';) {
        command = receive(pty);
        size_t i = 0;
        while (i < COUNT_OF(replies) && replies[i].command != command) {
            i++;
        }
        if (i < COUNT_OF(replies)) {
            answer(pty, replies[i].reply, replies[i].length);
        } else if (command == 'B' || command == 'g') {
            move_block(pty, command == 'B', &address);
        } else {
            assert_non_null(strchr("ATPLE", command));
            address = command == 'A' ? 2 * receive_word(pty) : address;
            if (command == 'T') {
                receive(pty);
            }
            answer(pty, "\r", 1);
        }
    }
}

static void await_touch(int pty)
{
    struct termios settings;
    for (int ms = 0;
         tcgetattr(pty, &settings) == 0 && cfgetospeed(&settings) != B1200;
         ms++) {
        assert_true(ms < PATIENCE_MS);
        usleep(1000);
    }
}

static void make_flash_reaches_the_bootloader_either_way(void **)
{
    ONLY_IF(strcmp(board->arduino, "Arduboy") == 0);
    assert_non_null(mkdtemp(folder));
    for (int game_has_usb = 0; game_has_usb < 2; game_has_usb++) {
        char command[512], said[256] = "";
        take_new_board();
        memset(rig->avr->flash, 0xFF, rig->avr->flashend + 1);
        int game = game_has_usb ? plug_in("ttyACM0", "8036") : -1;
        snprintf(command, sizeof command,
                 "MAKEFLAGS= FIAMMIFERI_DEVICES=%s FIAMMIFERI_SYS=%s make -s "
                 "BUILD=" BUILD_FOLDER " BOARD=%s flash 2>&1",
                 folder, folder, board->name);
        FILE *make = popen(command, "r");
        if (make == nullptr) {
            err(1, "make");
        }
        if (game_has_usb) {
            await_touch(game);
            shell("rm %s/ttyACM0; sleep 0.3", folder);
        } else {
            assert_non_null(fgets(said, sizeof said, make));
            assert_contains(said, "hold DOWN");
        }
        be_bootloader(plug_in("ttyACM1", "0036"));
        while (fgets(said, sizeof said, make) != nullptr) {
        }
        assert_int_equal(pclose(make), 0);
        shell("rm %s/ttyACM1", folder);
        drive_power_cycle(rig);
        drive_keys(rig, "S DS.");
        assert_first_reply(read_display(SEVERAL_PILES).heap);
    }
    shell("rm -r %s", folder);
}

SUITE(avr109, TEST(make_flash_reaches_the_bootloader_either_way))
