// The console's replies that only tell. Each call is a whole reply.
#pragma once

void report_help(void);
void report_settings(void);
void report_table(void);
void report_score(void);
