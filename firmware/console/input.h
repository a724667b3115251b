// The console's input: the bytes that wait for their turn.
//
// A terminal whose echo is on sends every byte of ours straight back, and some
// of our lines read as commands. So when the first line of a reply comes in,
// the queue is held: if the reply's last line follows, it was all an echo, and
// is dropped. Pasted lines wait only if they repeat us.
#pragma once

#include <stdbool.h>
#include <stdint.h>

void input_reset(void);

// A gap is marked as console.h asks.
void input_receive(uint8_t byte);

// Call with every byte that is sent.
void input_note_sent(uint8_t byte);

// Call every beat.
void input_beat(void);

bool input_is_waiting(void);

// Call only between replies. False if there is no byte, or it is being held.
bool input_is_ready(void);
uint8_t input_take(void);

// The next line that is sent begins a reply.
void input_expect_reply(void);
