#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "save/journal.h"
#include "save/storage.h"
#include "simulator/play/play.h"

constexpr int LOCK_WAIT_SECONDS = 3;

static void make_folders_above(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/')) != nullptr;) {
        *slash = '\0';
        if (mkdir(path, 0700) != 0 && errno != EEXIST) {
            err(EXIT_FAILURE, "cannot make %s (--no-save plays without it)",
                path);
        }
        *slash = '/';
    }
}

char *eeprom_file_default(const char *board_name)
{
    const char *state = getenv("XDG_STATE_HOME");
    bool has_state = state != nullptr && state[0] == '/';
    const char *base = has_state ? state : getenv("HOME");
    char *path;
    if (base == nullptr ||
        asprintf(&path, "%s%s/fiammiferi/%s.eeprom", base,
                 has_state ? "" : "/.local/state", board_name) < 0) {
        errx(EXIT_FAILURE, "HOME is not set: give --eeprom FILE or --no-save");
    }
    make_folders_above(path);
    return path;
}

static void on_alarm(int number)
{
    (void)number;
}

// Whoever ended last would overwrite the other's games. The wait lets short
// runs that were started together take turns.
static void lock(const struct eeprom_file *file)
{
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_alarm}, nullptr);
    alarm(LOCK_WAIT_SECONDS);
    if (flock(file->descriptor, LOCK_EX) != 0) {
        if (errno != EINTR) {
            err(EXIT_FAILURE, "cannot lock %s", file->path);
        }
        errx(EXIT_FAILURE,
             "another fiammiferi-play is using %s: quit it, or give --no-save",
             file->path);
    }
    alarm(0);
}

// The firmware's own journal tells a save from any other file of that size.
static const struct rig *examined;

uint16_t storage_size(void)
{
    return (uint16_t)examined->board->eeprom_bytes;
}

uint8_t storage_read(uint16_t address)
{
    return examined->eeprom.bytes[examined->board->eeprom_start + address];
}

bool storage_is_ready(void)
{
    return false;
}

void storage_write(uint16_t address, uint8_t value)
{
    (void)address, (void)value;
}

static bool is_save(const struct rig *rig)
{
    const uint8_t *bytes = rig->eeprom.bytes;
    examined = rig;
    bool is_blank =
        bytes[0] == 0xFF && memcmp(bytes, bytes + 1, EEPROM_BYTES - 1) == 0;
    return is_blank || journal_load() != JOURNAL_EMPTY;
}

bool eeprom_file_open(struct eeprom_file *file, struct rig *rig)
{
    struct stat status;
    file->descriptor = open(file->path, O_RDWR | O_CREAT, 0600);
    if (file->descriptor < 0) {
        err(EXIT_FAILURE, "cannot open %s", file->path);
    }
    lock(file);
    if (fstat(file->descriptor, &status) != 0 ||
        (S_ISREG(status.st_mode) &&
         read(file->descriptor, rig->eeprom.bytes, EEPROM_BYTES) < 0)) {
        err(EXIT_FAILURE, "cannot read %s", file->path);
    }
    if (!S_ISREG(status.st_mode) ||
        (status.st_size != 0 && status.st_size != EEPROM_BYTES) ||
        !is_save(rig)) {
        errx(EXIT_FAILURE, "%s is not a Fiammiferi save; it is left as it is",
             file->path);
    }
    return journal_load() != JOURNAL_EMPTY;
}

// In place, which keeps the lock, and in one write, which no signal can split.
// The journal makes any moment's bytes a whole save.
void eeprom_file_update(struct eeprom_file *file, const struct rig *rig)
{
    if (file->path == nullptr || file->writes == rig->eeprom.writes) {
        return;
    }
    file->writes = rig->eeprom.writes;
    errno = ENOSPC; // what a short write means
    if (pwrite(file->descriptor, rig->eeprom.bytes, EEPROM_BYTES, 0) !=
        EEPROM_BYTES) {
        err(EXIT_FAILURE, "cannot write %s", file->path);
    }
}

void eeprom_file_finish(struct eeprom_file *file, struct rig *rig)
{
    if (file->path != nullptr) {
        rig_eeprom_await_save(rig);
        eeprom_file_update(file, rig);
    }
}
