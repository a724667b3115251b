// system-tests BOARD [FOLDER]: tests the image in that folder of the build,
// which is by default the board's own.
#include <err.h>
#include <stdlib.h>

#include "system/system.h"

const struct board *board;
struct rig *rig;

static uint64_t seed;

int suite_set_up(void **)
{
    rig = drive_start(board, ++seed);
    drive_keys(rig, "ML"); // or a tip of the menu would cover the second turn
    return 0;
}

int suite_tear_down(void **)
{
    bool has_fault = rig->fault[0] != '\0';
    if (has_fault) {
        print_error("a real board would have failed %s\n", rig->fault);
    }
    rig_destroy(rig);
    return has_fault ? -1 : 0;
}

void take_new_board(void)
{
    assert_string_equal(rig->fault, "");
    rig_destroy(rig);
    rig = drive_build(board, ++seed);
}

int main(int argc, char **argv)
{
    const struct board *found = argc >= 2 ? board_find(argv[1]) : nullptr;
    if (found == nullptr) {
        errx(EXIT_FAILURE, "usage: system-tests BOARD [FOLDER]");
    }
    static struct board renamed;
    renamed = *found;
    renamed.name = argv[argc - 1];
    board = &renamed;
    return suite_run_all(board->name);
}
