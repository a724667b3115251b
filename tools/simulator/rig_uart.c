#include "simulator/rig_uart.h"

#include <err.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "simulator/chance.h"
#include "simulator/registers.h"
#include "simulator/rig.h"

enum { FRAME_BITS = 10, CONSOLE_BAUD = 9600 };

// The Arduino bootloaders are themselves up to 3.5% off.
#define SPEED_TOLERANCE 0.04

static void append(struct byte_queue *queue, const char *bytes, size_t length)
{
    if (queue->length + length >= queue->capacity) {
        queue->capacity = 2 * (queue->length + length) + 1;
        queue->bytes = realloc(queue->bytes, queue->capacity);
        if (queue->bytes == nullptr) {
            err(EXIT_FAILURE, "cannot hold the console's text");
        }
    }
    memcpy(queue->bytes + queue->length, bytes, length);
    queue->length += length;
    queue->bytes[queue->length] = '\0';
}

static uint64_t cycles_a_bit(const avr_t *avr)
{
    uint64_t divisor = (avr->data[UBRR0H] << 8 | avr->data[UBRR0L]) + 1U;
    return divisor * ((avr->data[UCSR0A] & BIT(U2X0)) ? 8 : 16);
}

static bool is_in_step(const struct rig *rig)
{
    const avr_t *avr = rig->avr;
    double baud = (double)avr->frequency / (double)cycles_a_bit(avr);
    return fabs(baud / rig->uart.baud - 1) < SPEED_TOLERANCE &&
           avr->data[UCSR0C] == FRAME_8N1 && !(avr->data[PRR] & BIT(PRUSART0));
}

static void receive(struct rig *rig, uint8_t byte)
{
    struct rig_uart *uart = &rig->uart;
    if (uart->received_count == 2) {
        uart->has_overrun = true;
        return;
    }
    bool is_whole = uart->frame_had_clock && is_in_step(rig);
    uart->received[uart->received_count].byte =
        is_whole ? byte : (uint8_t)chance_next(&rig->seed);
    uart->received[uart->received_count++].errors =
        (uart->has_overrun ? BIT(DOR0) : 0) |
        (is_whole ? 0 : (uint8_t)chance_next(&rig->seed) & BIT(FE0));
    uart->has_overrun = false;
    avr_raise_interrupt(rig->avr, uart->receive_vector);
}

static uint64_t begin_frame(struct rig *rig)
{
    rig->uart.frame_had_clock = rig_cpu_has_clock(rig);
    rig_pin_hold_low(rig, ROLE_CONSOLE_RX, true); // the start bit
    rig_pin_hold_low(rig, ROLE_CONSOLE_RX, false);
    return (uint64_t)rig->avr->frequency * FRAME_BITS /
           (uint64_t)rig->uart.baud;
}

static avr_cycle_count_t end_frame(avr_t *avr, avr_cycle_count_t when,
                                   void *param)
{
    struct rig *rig = param;
    struct rig_uart *uart = &rig->uart;
    uint8_t byte = (uint8_t)uart->input.bytes[uart->input_sent++];
    if (avr->data[UCSR0B] & BIT(RXEN0) && when >= rig->cpu.clock_back_at &&
        !rig->cpu.is_powered_down) {
        receive(rig, byte);
    }
    if (!rig_uart_has_input_left(rig)) {
        uart->input.length = uart->input_sent = 0;
        return 0;
    }
    uint64_t frame = begin_frame(rig);
    uart->frame_had_clock &= when >= rig->cpu.clock_back_at;
    return when + frame;
}

static void start_sending(struct rig *rig)
{
    if (rig_uart_has_input_left(rig)) {
        avr_cycle_timer_register(rig->avr, begin_frame(rig), end_frame, rig);
    }
}

static uint8_t on_status_read(avr_t *avr, avr_io_addr_t address, void *param)
{
    const struct rig_uart *uart = &((struct rig *)param)->uart;
    return (uint8_t)((avr->data[address] & BIT(U2X0)) |
                     (uart->received_count
                          ? BIT(RXC0) | uart->received[0].errors
                          : 0) |
                     (avr->cycle >= uart->buffer_free_at ? BIT(UDRE0) : 0) |
                     (uart->has_sent && avr->cycle >= uart->sent_at ? BIT(TXC0)
                                                                    : 0));
}

static void on_status_write(avr_t *avr, avr_io_addr_t address, uint8_t value,
                            void *param)
{
    struct rig *rig = param;
    avr->data[address] = value & BIT(U2X0);
    if (value & BIT(TXC0) && !rig_uart_is_sending(rig)) {
        rig->uart.has_sent = false;
    }
}

static uint8_t on_data_read(avr_t *avr, avr_io_addr_t address, void *param)
{
    (void)address;
    struct rig_uart *uart = &((struct rig *)param)->uart;
    uint8_t byte = uart->received[0].byte;
    uart->received[0] = uart->received[1];
    if (uart->received_count > 0 && --uart->received_count > 0) {
        avr_raise_interrupt(avr, uart->receive_vector);
    }
    return byte;
}

static void on_data_write(avr_t *avr, avr_io_addr_t address, uint8_t value,
                          void *param)
{
    (void)address;
    struct rig *rig = param;
    struct rig_uart *uart = &rig->uart;
    if (!(avr->data[UCSR0B] & BIT(TXEN0)) ||
        avr->cycle < uart->buffer_free_at) {
        rig_fail(rig, "UART written to while off or full");
        return;
    }
    uart->buffer_free_at =
        rig_uart_is_sending(rig) ? uart->sent_at : avr->cycle;
    uart->sent_at = uart->buffer_free_at + FRAME_BITS * cycles_a_bit(avr);
    uart->has_sent = true;
    char byte = (char)(is_in_step(rig) ? value : chance_next(&rig->seed));
    append(&uart->output, &byte, 1);
    if (uart->echoes) {
        bool ends_line = byte == '\r' || byte == '\n';
        rig_uart_send(rig, ends_line ? "\r\n" : &byte, ends_line ? 2 : 1);
    }
}

void rig_uart_attach(struct rig *rig)
{
    rig->uart.baud = CONSOLE_BAUD;
    append(&rig->uart.output, "", 0);
    if (strcmp(rig->board->mcu, "atmega32u4") == 0) {
        return; // it has no UART there
    }
    rig->uart.receive_vector = rig_vector(rig, UCSR0B, RXCIE0);
    for (avr_io_addr_t address = UCSR0B; address <= UBRR0H; address++) {
        rig_take_over(rig, address, nullptr, nullptr);
    }
    rig_take_over(rig, UCSR0A, on_status_read, on_status_write);
    rig_take_over(rig, UDR0, on_data_read, on_data_write);

    // simavr's own UART would switch the transmitter on at each reset.
    for (avr_io_t *io = rig->avr->io_port; io != nullptr; io = io->next) {
        if (strcmp(io->kind, "uart") == 0) {
            io->reset = nullptr;
        }
    }
}

void rig_uart_detach(struct rig *rig)
{
    free(rig->uart.output.bytes);
    free(rig->uart.input.bytes);
}

void rig_uart_reset(struct rig *rig)
{
    struct rig_uart *uart = &rig->uart;
    rig->avr->data[UCSR0C] = FRAME_8N1;
    uart->received_count = 0;
    uart->has_overrun = uart->has_sent = false;
    uart->buffer_free_at = uart->sent_at = 0;
    start_sending(rig);
}

void rig_uart_send(struct rig *rig, const char *bytes, size_t length)
{
    if (rig->uart.receive_vector == nullptr) {
        return;
    }
    bool was_sending = rig_uart_has_input_left(rig);
    append(&rig->uart.input, bytes, length);
    if (!was_sending) {
        start_sending(rig);
    }
}

bool rig_uart_has_input_left(const struct rig *rig)
{
    return rig->uart.input_sent < rig->uart.input.length;
}

bool rig_uart_is_sending(const struct rig *rig)
{
    return rig->avr->cycle < rig->uart.sent_at;
}

const char *rig_uart_output(const struct rig *rig)
{
    return rig->uart.output.bytes;
}

void rig_uart_add_output(struct rig *rig, const char *bytes, size_t length)
{
    append(&rig->uart.output, bytes, length);
}

void rig_uart_clear_output(struct rig *rig)
{
    rig->uart.output.length = 0;
    rig->uart.output.bytes[0] = '\0';
}

bool rig_uart_has_reply(const struct rig *rig)
{
    const struct byte_queue *output = &rig->uart.output;
    const char *end = memrchr(output->bytes, '\n', output->length);
    if (end == nullptr) {
        return false;
    }
    const char *before =
        memrchr(output->bytes, '\n', (size_t)(end - output->bytes));
    const char *line = before == nullptr ? output->bytes : before + 1;
    return strncmp(line, "ok\r\n", 4) == 0 || strncmp(line, "error: ", 7) == 0;
}
