// Works a virtual board as a user would, for the tests, the bench and the
// pictures. They run from the top of the source tree.
#pragma once

#include "simulator/rig.h"
#include "view/view.h"

constexpr int DRIVE_START_UP_MS = 200;

// With the image that `make` built, and still switched off.
struct rig *drive_build(const struct board *board, uint64_t seed);

// A look at a new picture, without which SELECT is taken for a double tap.
constexpr int DRIVE_LOOK_MS = 340;

// Switched on, with its keys set up and the first game showing.
struct rig *drive_start(const struct board *board, uint64_t seed);

// On a new board: the key set-up, or the title.
void drive_past_first_screen(struct rig *rig);

// Off and on again, until the game is back.
void drive_power_cycle(struct rig *rig);

// Sends a line, and returns all output up to the end of its reply, with no
// carriage returns. The text lasts until the next call. See proxy_console.h for
// a board with no console.
const char *drive_ask(struct rig *rig, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// Likewise, what the board has said by itself since it was last asked.
const char *drive_hear(struct rig *rig);

// U, D, L, R, S(elect), B(ack) and M(enu); a dot waits for the machine's move
// to end. SELECT waits for a look, unless it follows an arrow.
void drive_keys(struct rig *rig, const char *keys);

// Opens the menu, and goes down to this item.
void drive_menu(struct rig *rig, enum menu_item item);

// Bytes of flash and of static RAM, and an address, in the board's image.
int drive_flash_size(const struct board *board);
int drive_static_ram(const struct board *board);
int drive_symbol(const struct board *board, const char *name);

// The view that the image has last handed to its display.
struct view drive_view(const struct rig *rig);

// Static, and the deepest call with the deepest interrupt on top.
int drive_ram_used(const struct rig *rig);

constexpr int DRIVE_RAM_LIMIT = 1200;
