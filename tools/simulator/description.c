#include "simulator/description.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

static struct board *first;

void board_add_wire(struct board *board, struct wire wire)
{
    int role = 0;
    while (role < ROLE_COUNT &&
           strcmp(role_name((enum role)role), wire.role) != 0) {
        role++;
    }
    if (role == ROLE_COUNT && board->other_roles == MOST_OTHER_ROLES) {
        errx(EXIT_FAILURE, "%s: more than %d roles have no model", board->name,
             MOST_OTHER_ROLES);
    }
    board->wires[role < ROLE_COUNT ? role : role + board->other_roles++] = wire;
}

void board_register(struct board *board)
{
    struct board **link = &first;
    while (*link != nullptr && strcmp((*link)->name, board->name) < 0) {
        link = &(*link)->next;
    }
    board->next = *link;
    *link = board;
}

const struct board *board_first(void)
{
    return first;
}

const struct board *board_find(const char *name)
{
    FOR_EACH_BOARD (board) {
        if (strcmp(board->name, name) == 0) {
            return board;
        }
    }
    return nullptr;
}

bool board_has(const struct board *board, enum role role)
{
    return board->wires[role].name != nullptr;
}

enum display board_display(const struct board *board)
{
    if (strstr(board->parts, "oled-") != nullptr) {
        return DISPLAY_OLED;
    }
    if (board_has(board, ROLE_MATRIX_DIN)) {
        return DISPLAY_MATRIX;
    }
    return board_has(board, ROLE_LED_ROW_1) ? DISPLAY_LEDS : DISPLAY_LCD;
}

const char *role_name(enum role role)
{
#define AS_NAME(name) #name,
    static const char *const names[] = {ROLES(AS_NAME)};
    return names[role];
}
