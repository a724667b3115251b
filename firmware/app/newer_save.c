#include "app/newer_save.h"

#include "app/app.h"
#include "app/keys.h"

static bool dismiss(uint8_t event)
{
    return event == KEY_TOUCH;
}

static void describe(struct view *view)
{
    view->lines[0].text = TEXT_NEWER_SAVE;
    view->lines[1].text = TEXT_NOT_SAVING;
    view->notice = TEXT_NEWER_SAVE;
}

void newer_save_begin(void)
{
    static const ROM struct interlude screen = {dismiss, describe};
    app_begin_interlude(&screen);
}
