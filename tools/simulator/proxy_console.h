// Stands in for the console of a board that has none, so that tests and
// pictures can set a game up: the firmware's own console runs natively on the
// board's EEPROM, and the board is switched off and on if that has changed.
#pragma once

#include "simulator/rig.h"

// Both add to the output of the board's UART.
void proxy_ask(struct rig *rig, const char *line);
void proxy_report_moves(
    struct rig *rig); // those made since either was last called
