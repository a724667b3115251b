#include "simulator/joystick_model.h"

#include <math.h>

// The wiper reaches the end of its track before the stick reaches its rim.
constexpr double TILT_AT_END_OF_TRACK = 0.7;

double joystick_wiper(const struct joystick *stick, enum axis axis)
{
    double share = 0.5 + stick->off_centre[axis] +
                   0.5 * stick->tilts[axis] / TILT_AT_END_OF_TRACK;
    return fmin(1, fmax(0, share));
}
