// What every part of a schematic is drawn with.
#pragma once

#include "pictures/pictures.h"

enum {
    PITCH = 28,
    TOP = 74,
    ARDUINO_LEFT = 20,
    ARDUINO_RIGHT = 170,
    RESISTOR_LEFT = 210,
    PART_LEFT = 320,
    PART_RIGHT = 640,
    GRID_PITCH = 44,
    BUZZER_OHMS = 330,
};

#define LINE "fill='none' stroke='#222' stroke-width='1.6'"
#define RIGHT_ALIGNED "text-anchor='end'"

struct sheet {
    const struct board *board;
    FILE *out;
    FILE *table;      // it gets a row for each wire
    int y;            // of the next wire
    const char *part; // that is being drawn
};

// The name on the part's own pin: "D4" for LCD_D4.
const char *terminal_of(const struct wire *wire);

void list_wire(struct sheet *sheet, const char *pin, const char *terminal,
               int ohms);
void draw_wire(struct sheet *sheet, const char *pin, int to_x);
void draw_resistor(struct sheet *sheet, int ohms);
void draw_terminal(struct sheet *sheet, const char *pin, const char *terminal);
void begin_module(struct sheet *sheet, int wires, const char *title,
                  const char *note);
