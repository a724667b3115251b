#include "simulator/proxy_console.h"

#include <stdio.h>
#include <string.h>

#include "console/console.h"
#include "save/journal.h"
#include "save/storage.h"
#include "session/setup.h"
#include "simulator/drive.h"
#include "view/device.h"

const bool device_has_key_ladder = false;
const bool device_has_words = true;
const bool device_has_buzzer = true;

static struct rig *host;
static bool has_written;
static uint8_t moves_told;

uint16_t storage_size(void)
{
    return (uint16_t)host->board->eeprom_bytes;
}

bool storage_is_ready(void)
{
    return true;
}

uint8_t storage_read(uint16_t address)
{
    return host->eeprom.bytes[host->board->eeprom_start + address];
}

void storage_write(uint16_t address, uint8_t value)
{
    host->eeprom.bytes[host->board->eeprom_start + address] = value;
    has_written = true;
}

static void load(struct rig *rig)
{
    host = rig;
    rig_eeprom_await_save(rig);
    setup_resume();
}

static void run_console(bool is_heard)
{
    while (console_is_busy()) {
        console_step();
        while (console_has_byte()) {
            char byte = (char)console_take_byte();
            rig_uart_add_output(host, &byte, is_heard);
        }
    }
}

void proxy_ask(struct rig *rig, const char *line)
{
    load(rig);
    console_start();
    run_console(false);
    for (; *line != '\0'; line++) {
        console_receive((uint8_t)*line);
    }
    run_console(true);
    moves_told = session_history()->length;
    for (has_written = false; journal_is_busy();) {
        journal_step();
    }
    if (has_written) {
        rig_power_on(rig);
        rig_run(rig, MS(DRIVE_START_UP_MS));
    }
}

void proxy_report_moves(struct rig *rig)
{
    static const char *const actors[] = {"you take", "machine takes",
                                         "player 1 takes", "player 2 takes"};
    load(rig);
    for (; moves_told < session_history()->length; moves_told++) {
        char line[64];
        struct move move = history_move(session_history(), moves_told);
        int length = snprintf(line, sizeof line, "%s %d %d\n",
                              actors[session_actor(moves_told)], move.pile + 1,
                              move.count);
        rig_uart_add_output(rig, line, (size_t)length);
    }
    moves_told = session_history()->length;
}
