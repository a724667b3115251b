#include "input.h"

#include "../base/beat.h"
#include "../base/checksum.h"
#include "../base/rom.h"
#include "console.h"
#include "line.h"

enum { QUEUE_BYTES = 64 };

// Longer than a USB adapter and a busy computer take to turn a byte round.
enum { ECHO_BEATS = BEATS(250) };

// Tells lines apart without keeping them.
struct digest {
    uint16_t checksum;
    uint8_t length;
};

struct stream {
    struct digest open;
    struct digest last; // whole line
};

static uint8_t queue[QUEUE_BYTES];
static uint8_t put_count;
static uint8_t read_count;

static struct {
    struct stream sent;
    struct stream received;
    struct digest first_sent; // length 0 until a reply has begun
    uint8_t beats_left;       // in which an echo may still come
    bool is_suspected;
} echo;

void input_reset(void)
{
    read_count = put_count;
    echo.beats_left = 0;
    input_beat();
}

static bool same(const struct digest *a, const struct digest *b)
{
    return a->checksum == b->checksum && a->length == b->length;
}

// True if `byte` ends a line that is not empty.
NOINLINE static bool follow(struct stream *stream, uint8_t byte)
{
    struct digest *open = &stream->open;
    if (byte >= ' ') {
        open->checksum = checksum_add(open->checksum, byte);
        open->length++;
        return false;
    }
    if (open->length == 0) {
        return false;
    }
    stream->last = *open;
    stream->open = (struct digest){0, 0};
    return true;
}

void input_receive(uint8_t byte)
{
    uint8_t queued = byte;
    if ((uint8_t)(put_count - read_count) == QUEUE_BYTES) {
        put_count--; // the newest byte makes way for the mark
        queued = console_mark_for_lost(byte);
        echo.is_suspected = true; // an echo that began in mid-reply
    }
    queue[put_count++ % QUEUE_BYTES] = queued;
    if (follow(&echo.received, byte) &&
        same(&echo.received.last, &echo.first_sent)) {
        echo.is_suspected = true;
    }
    if (echo.is_suspected) {
        echo.beats_left = ECHO_BEATS; // a long echo lags behind
    }
}

void input_note_sent(uint8_t byte)
{
    echo.beats_left = ECHO_BEATS;
    if (follow(&echo.sent, byte) && echo.first_sent.length == 0) {
        echo.first_sent = echo.sent.last;
    }
}

static void stop_expecting_echo(void)
{
    echo.first_sent.length = 0;
    echo.is_suspected = false;
}

void input_beat(void)
{
    if (echo.beats_left > 0) {
        echo.beats_left--;
    } else {
        stop_expecting_echo();
    }
}

bool input_is_waiting(void)
{
    return put_count != read_count;
}

bool input_is_ready(void)
{
    if (echo.is_suspected && same(&echo.received.last, &echo.sent.last)) {
        read_count = put_count;
        line_reset();
        stop_expecting_echo();
    }
    return input_is_waiting() && !echo.is_suspected;
}

uint8_t input_take(void)
{
    return queue[read_count++ % QUEUE_BYTES];
}

void input_expect_reply(void)
{
    echo.first_sent.length = 0;
}
