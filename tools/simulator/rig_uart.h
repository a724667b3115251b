// The UART and the computer at its other end: real frame times, the two-byte
// receive buffer, and garbage if the two disagree on the speed.
#pragma once

#include <sim_avr.h>
#include <stddef.h>

struct rig;

struct byte_queue {
    char *bytes; // followed by a 0
    size_t length;
    size_t capacity;
};

struct rig_uart {
    int baud; // the computer's
    struct byte_queue output;
    struct byte_queue input;
    size_t input_sent;
    bool echoes; // as a terminal that is left to its defaults
    bool frame_had_clock;

    avr_int_vector_t *receive_vector;
    struct {
        uint8_t byte;
        uint8_t errors;
    } received[2];
    int received_count;
    bool has_overrun;
    uint64_t buffer_free_at; // in cycles, as below
    uint64_t sent_at;
    bool has_sent;
};

void rig_uart_attach(struct rig *rig);
void rig_uart_detach(struct rig *rig);
void rig_uart_reset(struct rig *rig);

// Queues bytes, which then go down the wire back to back.
void rig_uart_send(struct rig *rig, const char *bytes, size_t length);
bool rig_uart_has_input_left(const struct rig *rig);
bool rig_uart_is_sending(const struct rig *rig);

// What the board has sent since the output was last cleared.
const char *rig_uart_output(const struct rig *rig);
void rig_uart_add_output(struct rig *rig, const char *bytes, size_t length);
void rig_uart_clear_output(struct rig *rig);

// Whether the last whole line of the output is the last of a reply.
bool rig_uart_has_reply(const struct rig *rig);
