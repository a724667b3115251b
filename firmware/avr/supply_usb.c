// A board on USB has nothing to watch. It sleeps as supply_idle.c does.
#include "supply.h"

void supply_start(void)
{
}

enum warning supply_frame(void)
{
    return WARNING_NONE;
}
