// The EEPROM is two banks. A bank is a sequence number and a run of records:
//
//   bank:    sequence  record  record ...
//   record:  mark  (offset value)...  END  checksum-low  checksum-high
//
// A bank's first record turns zeros into the whole state, and each later one
// holds what changed. A record counts once its mark, written last, is DONE.
#include "app/journal.h"

#include "app/saved.h"
#include "app/storage.h"
#include "game/checksum.h"

enum {
    BANK_BYTES = STORAGE_BYTES / 2,
    MARK_DONE = 0xA5,
    MARK_OPEN = 0xFF,
    END = SAVED_NO_CHANGE,
    CHECKSUM_START = 0x4649, // "FI"
    PAIR_AND_TAIL_BYTES = 6, // offset, value, END, checksum and the next mark
};

_Static_assert(sizeof saved < END, "an offset must fit in a byte");

// What the next write is.
enum phase {
    PHASE_BETWEEN_RECORDS,
    PHASE_SEQUENCE,
    PHASE_OFFSET,
    PHASE_VALUE,
    PHASE_CHECKSUM_LOW,
    PHASE_CHECKSUM_HIGH,
    PHASE_NEXT_MARK,
    PHASE_MARK,
};

static uint8_t *const state = (uint8_t *)&saved;

static struct {
    uint16_t bank;   // address of the newest whole bank
    uint16_t record; // address of the open record's mark
    uint16_t next;   // address of its next byte
    uint16_t checksum;
    uint8_t sequence; // of `bank`
    uint8_t phase;
    uint8_t offset;
    bool can_append;
    bool is_locked;
} journal;

static bool has_room(uint16_t address)
{
    return address % BANK_BYTES <= BANK_BYTES - PAIR_AND_TAIL_BYTES;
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
    for (;;) {
        bool may_be_pair = has_room(journal.next);
        uint8_t offset = read_next();
        if (offset == END) {
            break;
        }
        if (!may_be_pair) {
            return false;
        }
        uint8_t value = read_next();
        if (applies_it && offset < sizeof saved) { // a later format is longer
            state[offset] = value;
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
    int8_t lead = (int8_t)(storage_read(BANK_BYTES) - storage_read(0));
    uint16_t newer = lead > 0 ? BANK_BYTES : 0;
    bool is_found = read_bank(newer) || read_bank(newer ^ BANK_BYTES);
    journal.is_locked = saved.format > SAVE_FORMAT;
    if (is_found && !journal.is_locked) {
        return JOURNAL_LOADED;
    }
    saved_clear();
    saved_set(&saved.format, SAVE_FORMAT);
    journal.can_append = false;
    return is_found ? JOURNAL_TOO_NEW : JOURNAL_EMPTY;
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
static uint8_t change_bank(void)
{
    saved_note_all_but_zeros();
    journal.record = (uint16_t)((journal.bank ^ BANK_BYTES) + 1);
    storage_write(journal.record, MARK_OPEN);
    return PHASE_SEQUENCE;
}

// The state may change while a record is being written. The record ends only
// when no change is left, so it always gives a state that really was.
static uint8_t write_offset(void)
{
    journal.offset = saved_take_change();
    if (journal.offset != END && !has_room(journal.next)) {
        return change_bank();
    }
    append(journal.offset);
    return journal.offset == END ? PHASE_CHECKSUM_LOW : PHASE_VALUE;
}

static uint8_t close_record(void)
{
    storage_write(journal.record, MARK_DONE);
    if ((journal.record & BANK_BYTES) != journal.bank) {
        journal.bank ^= BANK_BYTES;
        journal.sequence++;
    }
    journal.record = journal.next;
    journal.can_append = true;
    return PHASE_BETWEEN_RECORDS;
}

// Returns the next phase.
static uint8_t write_next(void)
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
        return PHASE_OFFSET;
    case PHASE_OFFSET:
        return write_offset();
    case PHASE_VALUE:
        append(state[journal.offset]);
        return PHASE_OFFSET;
    case PHASE_CHECKSUM_LOW:
    case PHASE_CHECKSUM_HIGH:
        // Summing the low byte shifts the high one into its place.
        append((uint8_t)journal.checksum);
        return (uint8_t)(journal.phase + 1);
    case PHASE_NEXT_MARK:
        storage_write(journal.next, MARK_OPEN);
        return PHASE_MARK;
    default:
        return close_record();
    }
}

void journal_step(void)
{
    if (has_work() && storage_is_ready()) {
        journal.phase = write_next();
    }
}
