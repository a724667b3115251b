// make-pictures: the manual's pictures, from the boards' descriptions and from
// their real images in the simulator.
#pragma once

#include <stdio.h>

#include "simulator/drive.h"
#include "simulator/panel.h"

void draw_wiring(const struct board *board, FILE *out);
void write_pin_table(const struct board *board, FILE *out);

// Screens of a game; and, for LEDs, a card with every pattern.
void draw_gallery(const struct board *board, FILE *out);
void draw_legend(const struct board *board, FILE *out);

void draw_cart(const struct board *board, FILE *out);
void record_movie(const struct board *board, const char *path);

void svg_begin(FILE *out, int width, int height);
void svg_end(FILE *out);

// `style` holds further attributes.
void svg_text(FILE *out, int x, int y, const char *style, const char *text);
