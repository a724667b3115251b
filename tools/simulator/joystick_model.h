// The starter kits' thumb stick (KY-023): two 10 kilohm potentiometers across
// the supply, each with its wiper on an analog pin. With the module's pins to
// the left, the voltages rise to the right and downwards.
#pragma once

enum axis { AXIS_X, AXIS_Y, AXIS_COUNT };

struct joystick {
    double tilts[AXIS_COUNT]; // from -1 to 1
    double
        off_centre[AXIS_COUNT]; // where a wiper rests, as a share of its track
};

// The wiper's share of the supply, from 0 to 1.
double joystick_wiper(const struct joystick *stick, enum axis axis);
