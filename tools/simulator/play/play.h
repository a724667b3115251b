// The parts of fiammiferi-play.
#pragma once

#include <signal.h>

#include "simulator/rig.h"

// Set by SIGINT, SIGTERM and SIGHUP, so that the game is still saved.
extern volatile sig_atomic_t play_must_quit;

// The board's EEPROM as a file. A failure ends the program.
struct eeprom_file {
    const char *path; // nullptr if nothing is kept
    int descriptor;
    int writes; // of the board's, that the file holds
};

char *eeprom_file_default(const char *board_name);

// Holds the file until the program ends, and loads it. False if it is new.
bool eeprom_file_open(struct eeprom_file *file, struct rig *rig);

void eeprom_file_update(struct eeprom_file *file, const struct rig *rig);

// Lets the board finish its own save first.
void eeprom_file_finish(struct eeprom_file *file, struct rig *rig);

// Each keeps the file current, and returns when the player has finished.
void play_in_terminal(struct rig *rig, struct eeprom_file *file);
void play_on_console(struct rig *rig, struct eeprom_file *file);

// Ends the program if standard output has failed.
void flush_output(void);
