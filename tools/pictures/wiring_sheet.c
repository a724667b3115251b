#include "pictures/wiring_sheet.h"

#include <string.h>

const char *terminal_of(const struct wire *wire)
{
    const char *mark = strchr(wire->role, '_');
    return mark != nullptr ? mark + 1 : wire->role;
}

void list_wire(struct sheet *sheet, const char *pin, const char *terminal,
               int ohms)
{
    fprintf(sheet->table, "| %s | %s | %s | ", pin, sheet->part, terminal);
    if (ohms > 0) {
        fprintf(sheet->table, ohms % 1000 == 0 ? "%d kΩ " : "%d Ω ",
                ohms % 1000 == 0 ? ohms / 1000 : ohms);
    }
    fputs("|\n", sheet->table);
}

void draw_wire(struct sheet *sheet, const char *pin, int to_x)
{
    const char *colour = strcmp(pin, "GND") == 0 ? "#222"
                         : strchr(pin, 'V')      ? "#c22"
                                                 : "#17a";
    svg_text(sheet->out, ARDUINO_RIGHT - 8, sheet->y + 5,
             RIGHT_ALIGNED " fill='#fff' font-weight='bold'", pin);
    fprintf(sheet->out, "<path d='M%d %dH%d' stroke='%s' stroke-width='2'/>\n",
            ARDUINO_RIGHT, sheet->y, to_x, colour);
}

void draw_resistor(struct sheet *sheet, int ohms)
{
    fprintf(
        sheet->out,
        "<rect x='%d' y='%d' width='62' height='18' fill='#fff' "
        "stroke='#222'/>\n"
        "<text x='%d' y='%d' text-anchor='middle' font-size='12'>%d Ω</text>\n",
        RESISTOR_LEFT, sheet->y - 9, RESISTOR_LEFT + 31, sheet->y + 4, ohms);
}

void draw_terminal(struct sheet *sheet, const char *pin, const char *terminal)
{
    draw_wire(sheet, pin, PART_LEFT);
    list_wire(sheet, pin, terminal, 0);
    svg_text(sheet->out, PART_LEFT + 8, sheet->y + 5, "", terminal);
    sheet->y += PITCH;
}

void begin_module(struct sheet *sheet, int wires, const char *title,
                  const char *note)
{
    int top = sheet->y - PITCH / 2;
    sheet->part = title;
    fprintf(sheet->out,
            "<rect x='%d' y='%d' width='%d' height='%d' rx='6' fill='#eef3e6' "
            "stroke='#222'/>\n",
            PART_LEFT, top, PART_RIGHT - PART_LEFT, wires * PITCH);
    svg_text(sheet->out, PART_RIGHT - 10, top + 20,
             RIGHT_ALIGNED " font-weight='bold'", title);
    svg_text(sheet->out, PART_RIGHT - 10, top + 40, RIGHT_ALIGNED, note);
}
