#include "key_text.h"

#include "text.h"

char *key_report_write(char *out, uint8_t section,
                       const struct key_report *report)
{
    out = text_write(out, section, text_of_key(report->key), 0);
    if (report->is_stuck || device_has_key_ladder) {
        *out = ' ';
        out = text_write(out + 1, section,
                         report->is_stuck ? TEXT_STUCK : TEXT_NUMBER,
                         report->level * 4U);
    }
    return out;
}
