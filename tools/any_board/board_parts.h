// For the native programs, whose objects serve several boards: each program
// defines those of these that it needs. See view/device.h.
#pragma once

extern const bool device_has_piles_in_rows;
extern const bool device_has_words;
extern const bool device_has_two_lines;
extern const bool device_has_matrix;
extern const bool device_has_pixels;
extern const bool device_has_lists;
extern const bool device_has_title;
extern const bool device_has_buzzer;
extern const bool device_has_key_ladder;
extern const bool device_has_console;
