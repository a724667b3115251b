// Turns a language file's UTF-8 into the letters that a display can show.
#pragma once

// `out` needs the room of `text`. An accented vowel becomes the pixel font's
// letter, or else the vowel and an apostrophe. Returns nullptr, or the first
// letter that cannot be shown.
[[nodiscard]] const char *spell(char *out, const char *text, bool has_accents);
