// The console's error lines. Each ends its command's reply.
#pragma once

#include "../session/session.h"
#include "line.h"
#include "output.h"

void error_say(enum say cause);
void error_say_value(enum say cause, uint16_t value);

// These say what is wrong, and return false, unless all is well.
bool error_check_line(enum line_status status, enum say usage);
bool error_check_session(enum refusal refusal);
