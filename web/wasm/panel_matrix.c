#include "display/matrix_picture.h"
#include "web/wasm/panel.h"

void panel_draw(const struct view *view, struct panel *panel)
{
    uint8_t rows[MATRIX_SIZE];
    matrix_picture_draw(view, rows);
    panel_set_rows(panel, rows, MATRIX_SIZE, MATRIX_SIZE);
}
