// The thumb stick, on the board of host-tests/boards/joystick.
#include <math.h>
#include <stdlib.h>

#include "system/screen_reader.h"

static void take_stick(double off_centre)
{
    ONLY_IF(strcmp(board->name, "uno-starter") == 0);
    rig_destroy(rig);
    rig = drive_build(board_find("joystick"), 1);
    rig->keys.stick.off_centre[AXIS_X] = off_centre;
    rig->keys.stick.off_centre[AXIS_Y] = -off_centre;
    rig_power_on(rig);
    rig_run(rig, MS(500));
    drive_ask(rig, "new 9 9 9 9 9");
}

static void tilt(double x, double y, int ms)
{
    rig->keys.stick.tilts[AXIS_X] = x;
    rig->keys.stick.tilts[AXIS_Y] = y;
    rig_run(rig, MS(ms));
}

static void a_stick_that_rests_off_centre_plays_and_is_still_at_rest(void **)
{
    for (int side = -1; side <= 1; side += 2) {
        take_stick(0.1 * side);
        tilt(0.3 * side, -0.3 * side, 500); // a resting thumb
        tilt(0, 0, 50);
        drive_keys(rig, "RRRLUUUDS.");
        assert_contains(drive_hear(rig), "you take 3 3\n");
    }
}

static void a_push_gives_one_key_at_any_angle_however_it_wanders(void **)
{
    take_stick(0.05);
    drive_keys(rig, "RRUU");
    for (int degrees = 0; degrees < 360; degrees += 5) {
        struct move before = drive_view(rig).marked;
        double angle = degrees * M_PI / 180;
        for (int step = 1; step <= 40; step++) {
            double reach = fmin(1, step / 15.0),
                   wandering = angle + 0.6 * sin(step);
            tilt(reach * cos(wandering), reach * sin(wandering), 2);
        }
        tilt(-0.25 * cos(angle), -0.25 * sin(angle),
             15); // the spring overshoots
        tilt(0, 0, 60);
        struct move after = drive_view(rig).marked;
        if (after.pile != before.pile) {
            assert_true(abs(after.pile - before.pile) == 1 && after.count == 1);
            drive_keys(rig, after.pile > before.pile ? "LUU" : "RUU");
        } else {
            assert_int_equal(abs(after.count - before.count), 1);
            drive_keys(rig, after.count > before.count ? "D" : "U");
        }
    }
}

static void pressing_the_stick_askew_moves_nothing(void **)
{
    take_stick(0);
    rig_run(rig, MS(400));
    rig_key_down(rig, KEY_SELECT);
    tilt(0.6, 0, 100);
    tilt(0, 0, 10);
    rig_key_up(rig, KEY_SELECT);
    rig_run(rig, MS(200));
    assert_contains(drive_hear(rig), "you take 1 1\n");
}

SUITE(joystick, TEST(a_stick_that_rests_off_centre_plays_and_is_still_at_rest),
      TEST(a_push_gives_one_key_at_any_angle_however_it_wanders),
      TEST(pressing_the_stick_askew_moves_nothing))
