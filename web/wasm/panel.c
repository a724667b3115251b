#include "web/wasm/panel.h"

#include <string.h>

#include "app/app.h"
#include "web/wasm/export.h"
#include "web/wasm/interface.h"

static struct panel shown;

EXPORT const struct panel *device_panel(void)
{
    return &shown;
}

// Returns its enum news.
EXPORT int device_draw(void)
{
    static struct panel next;
    static struct view last;
    struct view view;
    app_describe(&view);
    struct view facts = view;
    facts.age = last.age;
    int news = memcmp(&facts, &last, sizeof last) != 0 ? NEWS_FACTS : 0;
    facts.age = panel_phase(&view);
    if (news == 0 && facts.age == last.age) {
        return 0;
    }
    last = facts;
    panel_draw(&view, &next);
    news |= memcmp(&next, &shown, sizeof shown) != 0 ? NEWS_PICTURE : 0;
    shown = next;
    return news;
}
