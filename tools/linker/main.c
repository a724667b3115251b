// order-functions: finds an order for an image's functions in which most calls
// are short. RCALL and RJMP take 2 bytes and reach 4 KB; CALL and JMP take 4.
//
// It reads lines of "section ADDRESS SIZE NAME", and then of "call FROM TO", in
// hexadecimal, and writes the sections as lines of a linker script.
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "simulator/chance.h"

enum { MOST_SECTIONS = 1024, MOST_CALLS = 8192, REACH = 4090, TRIES = 200000 };

static struct section {
    int address;
    int size;
    char name[128];
} sections[MOST_SECTIONS];
static int section_count;

struct place {
    int section;
    int offset;
};

static struct call {
    struct place from;
    struct place to;
} calls[MOST_CALLS];
static int call_count;

// Its section is section_count if it is in none.
static struct place place_of(int address)
{
    int i = 0;
    while (i < section_count &&
           (address < sections[i].address ||
            address >= sections[i].address + sections[i].size)) {
        i++;
    }
    return (struct place){i, address - sections[i].address};
}

static void read_image(void)
{
    char line[256];
    while (fgets(line, sizeof line, stdin) != nullptr) {
        if (section_count == MOST_SECTIONS - 1 || call_count == MOST_CALLS) {
            errx(EXIT_FAILURE, "the image has too many functions or calls");
        }
        char *rest = strchr(line, ' ');
        int first = (int)strtol(rest, &rest, 16),
            second = (int)strtol(rest, &rest, 16);
        if (line[0] == 's') {
            sections[section_count] =
                (struct section){.address = first, .size = second};
            sscanf(rest, "%127s", sections[section_count++].name);
            continue;
        }
        struct call call = {place_of(first), place_of(second)};
        if (call.from.section != call.to.section &&
            call.from.section < section_count &&
            call.to.section < section_count) {
            calls[call_count++] = call;
        }
    }
}

static int count_long_calls(const int *order)
{
    static int starts[MOST_SECTIONS];
    for (int i = 0, address = 0; i < section_count;
         address += sections[order[i++]].size) {
        starts[order[i]] = address;
    }
    int count = 0;
    for (const struct call *it = calls; it < calls + call_count; it++) {
        count += abs(starts[it->from.section] + it->from.offset -
                     starts[it->to.section] - it->to.offset) > REACH;
    }
    return count;
}

static void move(int *order, int from, int to)
{
    int moved = order[from];
    for (int step = from < to ? 1 : -1; from != to; from += step) {
        order[from] = order[from + step];
    }
    order[to] = moved;
}

// Annealing: it moves one function at a time, and bears a loss less and less
// often.
int main(void)
{
    static int order[MOST_SECTIONS];
    read_image();
    if (call_count == 0) {
        errx(EXIT_FAILURE, "the input has no calls");
    }
    for (int i = 0; i < section_count; i++) {
        order[i] = i;
    }
    uint64_t seed = 1;
    int count = count_long_calls(order);
    for (int left = TRIES; left > 0; left--) {
        int from = chance_between(&seed, 0, section_count - 1),
            to = chance_between(&seed, 0, section_count - 1);
        int bearable = 0;
        while (chance_between(&seed, 0, 3 * TRIES / 2) < left) {
            bearable++;
        }
        move(order, from, to);
        int now = count_long_calls(order);
        if (now <= count + bearable) {
            count = now;
        } else {
            move(order, to, from);
        }
    }
    for (int i = 0; i < section_count; i++) {
        printf("    %s\n", sections[order[i]].name);
    }
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
