// Runs the board in real time, for a player at a terminal.
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "simulator/play/play.h"
#include "simulator/play/window.h"

enum { FRAME_MS = 30, LONGEST_CATCH_UP_MS = 500, SOUND_SHOWN_MS = 400 };

static_assert((int)WISH_MENU == (int)KEY_MENU, "wishes are passed on as keys");

static uint64_t wall_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * SECONDS(1) + (uint64_t)now.tv_nsec;
}

static void log_console(struct rig *rig, struct side_show *side)
{
    char *newest = side->log[LOG_LINES - 1];
    for (const char *letter = rig_uart_output(rig); *letter; letter++) {
        size_t length = strlen(newest);
        if (*letter == '\n') {
            memmove(side->log, side->log + 1,
                    (LOG_LINES - 1) * sizeof *side->log);
            memset(newest, 0, LOG_WIDTH);
        } else if (*letter >= ' ' && length < LOG_WIDTH) {
            newest[length] = *letter;
        }
    }
    rig_uart_clear_output(rig);
}

void play_in_terminal(struct rig *rig, struct eeprom_file *file)
{
    struct side_show side = {};
    window_open(FRAME_MS);
    uint64_t caught_up_to = wall_clock();
    while (!play_must_quit && isatty(STDIN_FILENO)) {
        int notes = rig->notes_played;
        enum wish wish = window_read();
        if (wish == WISH_QUIT) {
            break;
        }
        if (wish == WISH_POWER_CYCLE) {
            rig_power_on(rig);
        } else if (wish != WISH_NONE &&
                   (wish != WISH_BACK ||
                    board_has(rig->board, ROLE_BUTTON_BACK))) {
            rig_key_press(rig, (enum key)wish);
        }
        uint64_t behind = wall_clock() - caught_up_to;
        caught_up_to += behind;
        rig_run(rig, behind < MS(LONGEST_CATCH_UP_MS)
                         ? behind
                         : MS(LONGEST_CATCH_UP_MS));

        if (rig->notes_played != notes) {
            side.sound_hz = rig->last_tone_hz;
            side.sound_until = rig_now(rig) + MS(SOUND_SHOWN_MS);
        }
        eeprom_file_update(file, rig);
        log_console(rig, &side);
        window_draw(rig, &side);
    }
}
