// The window is two banks. A bank is a sequence number and a run of records:
//
//   bank:    sequence  record  record ...
//   record:  mark  entry...  END  checksum-low  checksum-high
//   entry:   offset value,  or  SNAPSHOT length value...
//
// A bank's first record holds the whole state, and each later one what changed.
// A record counts once its mark, written last, is DONE.
#include "journal.h"

#include "../base/checksum.h"
#include "saved.h"
#include "storage.h"

enum {
    MARK_DONE = 0xA5,
    MARK_OPEN = 0xFF,
    SNAPSHOT = 0xFE,
    END = SAVED_NO_CHANGE,
    CHECKSUM_START = 0x4649, // "FI"
    PAIR_AND_TAIL_BYTES = 6, // offset, value, END, checksum and the next mark
    SNAPSHOT_HEAD_BYTES = 4, // sequence, mark, SNAPSHOT and length
};

_Static_assert(SNAPSHOT_HEAD_BYTES + sizeof saved + 2 * PAIR_AND_TAIL_BYTES <
                   STORAGE_LEAST_BYTES / 2,
               "the state must fit the smallest bank");

// What the next write is.
enum PACKED phase {
    PHASE_BETWEEN_RECORDS,
    PHASE_SEQUENCE,
    PHASE_SNAPSHOT,
    PHASE_LENGTH,
    PHASE_VALUE,
    PHASE_OFFSET,
    PHASE_CHECKSUM_LOW,
    PHASE_CHECKSUM_HIGH,
    PHASE_NEXT_MARK,
    PHASE_MARK,
};

static uint8_t *const state = (uint8_t *)&saved;

static struct {
    uint16_t record; // address of the open record's mark
    uint16_t next;   // address of its next byte
    uint16_t checksum;
    uint16_t bank;    // address of the newest whole bank
    uint8_t sequence; // of `bank`
    enum phase phase;
    uint8_t offset; // of the next value
    uint8_t values_left;
    bool can_append;
    bool is_locked;
} journal;

static uint16_t bank_size(void)
{
    return storage_size() / 2;
}

static uint16_t bank_of(uint16_t address)
{
    return address < bank_size() ? 0 : bank_size();
}

// Whether the open record's bank has room for a pair at this address.
static bool has_room(uint16_t address)
{
    return address - bank_of(journal.record) <=
           bank_size() - PAIR_AND_TAIL_BYTES;
}

// The checksum ties a record to its bank's sequence number and to its place, so
// that one left over from an earlier round does not pass.
static void open_record(uint8_t sequence)
{
    journal.checksum = checksum_add(CHECKSUM_START ^ journal.record, sequence);
    journal.next = (uint16_t)(journal.record + 1);
}

static uint8_t read_next(void)
{
    uint8_t byte = storage_read(journal.next++);
    journal.checksum = checksum_add(journal.checksum, byte);
    return byte;
}

// Returns whether the record is sound.
static bool read_record(bool applies_it)
{
    open_record(journal.sequence);
    for (uint8_t offset; (offset = read_next()) != END;) {
        uint8_t values = 1;
        if (offset == SNAPSHOT) {
            offset = 0;
            values = read_next();
        }
        if (!has_room((uint16_t)(journal.next + values - 2))) {
            return false;
        }
        for (; values > 0; values--, offset++) {
            uint8_t value = read_next();
            if (applies_it &&
                offset < sizeof saved) { // later formats are longer
                state[offset] = value;
            }
        }
    }
    // A CRC followed by its own value sums to zero.
    read_next();
    read_next();
    return journal.checksum == 0;
}

static bool read_bank(uint16_t bank)
{
    journal.bank = bank;
    journal.sequence = storage_read(bank);
    journal.record = (uint16_t)(bank + 1);
    journal.can_append = true;
    saved_clear();
    while (has_room(journal.record) &&
           storage_read(journal.record) == MARK_DONE) {
        if (!read_record(false)) {
            journal.can_append = false;
            break;
        }
        read_record(true);
        journal.record = journal.next;
    }
    return saved.format != 0;
}

enum journal_content journal_load(void)
{
    journal.phase = PHASE_BETWEEN_RECORDS;
    int8_t lead = (int8_t)(storage_read(bank_size()) - storage_read(0));
    uint16_t newer = lead > 0 ? bank_size() : 0;
    enum journal_content content = JOURNAL_LOADED;
    if (!read_bank(newer) && !read_bank(newer ^ bank_size())) {
        content = JOURNAL_EMPTY;
    } else if (saved.format > SAVE_FORMAT) {
        content = JOURNAL_TOO_NEW;
        saved_clear();
    } else if (saved.format < SAVE_FORMAT) {
        content = JOURNAL_OLDER;
    }
    journal.is_locked = content == JOURNAL_TOO_NEW;
    // An earlier format stays in its bank until the other holds the whole
    // state.
    if (saved.format != SAVE_FORMAT) {
        saved_set(&saved.format, SAVE_FORMAT);
        journal.can_append = false;
    }
    return content;
}

bool journal_is_locked(void)
{
    return journal.is_locked;
}

void journal_unlock(void)
{
    journal.is_locked = false;
}

static bool has_work(void)
{
    return !journal.is_locked &&
           (journal.phase != PHASE_BETWEEN_RECORDS || saved_may_have_changes());
}

bool journal_is_busy(void)
{
    return has_work() || !storage_is_ready();
}

static void append(uint8_t byte)
{
    journal.checksum = checksum_add(journal.checksum, byte);
    storage_write(journal.next++, byte);
}

// Gives up any open record, and starts the other bank afresh. The full one
// stays the newest until the new one has a whole record.
static enum phase change_bank(void)
{
    journal.record = (uint16_t)((journal.bank ^ bank_size()) + 1);
    storage_write(journal.record, MARK_OPEN);
    return PHASE_SEQUENCE;
}

// The state may change while a record is being written. The record ends only
// when no change is left, so it always gives a state that really was.
static enum phase write_offset(void)
{
    journal.offset = saved_take_change();
    if (journal.offset != END && !has_room(journal.next)) {
        return change_bank();
    }
    append(journal.offset);
    journal.values_left = 1;
    return journal.offset == END ? PHASE_CHECKSUM_LOW : PHASE_VALUE;
}

static enum phase close_record(void)
{
    storage_write(journal.record, MARK_DONE);
    if (bank_of(journal.record) != journal.bank) {
        journal.bank ^= bank_size();
        journal.sequence++;
    }
    journal.record = journal.next;
    journal.can_append = true;
    return PHASE_BETWEEN_RECORDS;
}

// Returns the next phase.
static enum phase write_next(void)
{
    switch (journal.phase) {
    case PHASE_BETWEEN_RECORDS:
        if (!journal.can_append || !has_room(journal.record)) {
            return change_bank();
        }
        open_record(journal.sequence);
        return PHASE_OFFSET;
    case PHASE_SEQUENCE:
        storage_write((uint16_t)(journal.record - 1),
                      (uint8_t)(journal.sequence + 1));
        open_record((uint8_t)(journal.sequence + 1));
        break;
    case PHASE_SNAPSHOT:
        append(SNAPSHOT);
        break;
    case PHASE_LENGTH:
        saved_forget_changes();
        journal.offset = 0;
        append(journal.values_left = sizeof saved);
        break;
    case PHASE_VALUE:
        append(saved_byte_to_store(journal.offset++));
        return --journal.values_left > 0 ? PHASE_VALUE : PHASE_OFFSET;
    case PHASE_OFFSET:
        return write_offset();
    case PHASE_CHECKSUM_LOW:
    case PHASE_CHECKSUM_HIGH:
        // Summing the low byte shifts the high one into its place.
        append((uint8_t)journal.checksum);
        break;
    case PHASE_NEXT_MARK:
        storage_write(journal.next, MARK_OPEN);
        break;
    case PHASE_MARK:
        return close_record();
    }
    return journal.phase + 1;
}

void journal_step(void)
{
    if (has_work() && storage_is_ready()) {
        journal.phase = write_next();
    }
}
