// The console's replies that teach: moves with their reasons, and the lessons.
// Each call ends its command's reply.
#pragma once

#include <stdbool.h>
#include <stdint.h>

void teach_hint(bool gives_reason);
void teach_review(void);
void teach_slip(void);

void teach_lesson_list(void);
void teach_lesson_pages(void); // of the lesson in progress
