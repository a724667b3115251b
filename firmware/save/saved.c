#include "saved.h"

#include <string.h>

struct saved saved;

static uint8_t *const bytes = (uint8_t *)&saved;
static uint8_t changes[(sizeof saved + 7) / 8]; // a bit for each byte
static bool may_have_changes;

static uint8_t offset_of(const void *field)
{
    return (uint8_t)((const uint8_t *)field - bytes);
}

static void note_change_at(uint8_t offset)
{
    changes[offset / 8] |= (uint8_t)(1 << offset % 8);
    may_have_changes = true;
}

void saved_note_change(const uint8_t *field)
{
    note_change_at(offset_of(field));
}

void saved_set_at(uint8_t offset, uint8_t value)
{
    if (bytes[offset] != value) {
        bytes[offset] = value;
        note_change_at(offset);
    }
}

void saved_copy(void *field, const void *value, uint8_t size)
{
    const uint8_t *from = value;
    for (uint8_t offset = offset_of(field); size > 0; size--) {
        saved_set_at(offset++, *from++);
    }
}

void saved_set_word(uint16_t *field, uint16_t value)
{
    uint8_t offset = offset_of(field);
    saved_set_at(offset, (uint8_t)value);
    saved_set_at(offset + 1, (uint8_t)(value >> 8));
}

void saved_clear(void)
{
    memset(&saved, 0, sizeof saved);
    saved_forget_changes();
}

void saved_forget_changes(void)
{
    memset(changes, 0, sizeof changes);
    may_have_changes = false;
}

bool saved_may_have_changes(void)
{
    return may_have_changes;
}

uint8_t saved_take_change(void)
{
    for (uint8_t group = 0; group < sizeof changes; group++) {
        uint8_t bits = changes[group];
        if (bits != 0) {
            changes[group] = bits & (uint8_t)(bits - 1);
            uint8_t offset = (uint8_t)(group * 8);
            for (; !(bits & 1); bits >>= 1) {
                offset++;
            }
            return offset;
        }
    }
    may_have_changes = false;
    return SAVED_NO_CHANGE;
}
