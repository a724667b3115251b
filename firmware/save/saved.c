#include "saved.h"

#include <string.h>

#include "../game/catalog.h"

enum { GAME_OFFSET = offsetof(struct saved, game) };

struct saved saved;

static uint8_t *const bytes = (uint8_t *)&saved;
static uint8_t changes[(sizeof saved + 7) / 8]; // a bit for each byte
static bool may_have_changes;

static struct saved_game kept_game;
static bool is_keeping_game;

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

void saved_zero(void *field, uint8_t size)
{
    for (uint8_t offset = offset_of(field); size > 0; size--) {
        saved_set_at(offset++, 0);
    }
}

void saved_set_word(uint16_t *field, uint16_t value)
{
    uint8_t offset = offset_of(field);
    saved_set_at(offset, (uint8_t)value);
    saved_set_at(offset + 1, (uint8_t)(value >> 8));
}

// Only a display that is too small for some games ever keeps one.
static bool may_keep_game(void)
{
    return catalog_piles < MAX_PILES || catalog_matches < MAX_MATCHES;
}

bool saved_is_keeping_game(void)
{
    return may_keep_game() && is_keeping_game;
}

void saved_keep_game(const struct saved_game *game)
{
    if (may_keep_game()) {
        kept_game = *game;
        is_keeping_game = true;
    }
}

void saved_let_game_go(void)
{
    if (saved_is_keeping_game()) {
        is_keeping_game = false;
        for (uint8_t at = 0; at < sizeof kept_game; at++) {
            if (((uint8_t *)&kept_game)[at] != bytes[GAME_OFFSET + at]) {
                note_change_at(GAME_OFFSET + at);
            }
        }
    }
}

uint8_t saved_byte_to_store(uint8_t offset)
{
    uint8_t in_game = (uint8_t)(offset - GAME_OFFSET);
    return saved_is_keeping_game() && in_game < sizeof kept_game
               ? ((uint8_t *)&kept_game)[in_game]
               : bytes[offset];
}

void saved_clear(void)
{
    is_keeping_game = false;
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
