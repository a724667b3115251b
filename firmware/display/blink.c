#include "blink.h"

// Bit n: hidden on beat n of 8.
enum {
    SLOW = 0xF0,        // you, or player 1
    RAPID = 0x33,       // the machine
    DOUBLE_WINK = 0x50, // player 2
    HALF_A_PERIOD = 4,
};

bool blink_hides_move(const struct view *view)
{
    uint8_t rhythm = SLOW;
    if (view->mover == ACTOR_MACHINE) {
        if (view->turn.machine_is_pausing) {
            return false;
        }
        rhythm = RAPID;
    } else if (view->mover == ACTOR_PLAYER_2) {
        rhythm = DOUBLE_WINK;
    }
    // A turn opens on the whole position, but a key must show at once.
    uint8_t beat = (uint8_t)view->age;
    if (view->mark_was_moved) {
        beat += HALF_A_PERIOD;
    }
    return rhythm >> (beat % 8) & 1;
}
