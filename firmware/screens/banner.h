// The message that lies over the screen, until its time is up or a key comes.
#pragma once

#include "../view/view.h"

void banner_show(enum message message);
void banner_refuse(enum message notice); // and sound it
void banner_clear(void);

void banner_beat(void);
enum message banner_message(void);
