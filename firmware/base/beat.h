// Everything that moves by itself moves on the beat.
#pragma once

enum { BEAT_MS = 64 };

#define BEATS(ms) (((ms) + BEAT_MS / 2) / BEAT_MS)
