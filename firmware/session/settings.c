#include "settings.h"

#include "../save/saved.h"

_Static_assert((int)SETTING_COUNT == (int)SAVED_SETTINGS,
               "a new setting needs a new field in the save");

static const ROM struct {
    uint8_t value_count;
    uint8_t standard;
} ranges[SETTING_COUNT] = {
    [SETTING_LEVEL] = {LEVEL_AUTO + 1, LEVEL_COUNT - 1},
    [SETTING_FIRST] = {FIRST_COUNT, FIRST_FAIR},
    [SETTING_TWO_PLAYERS] = {2, false},
    [SETTING_TUTOR] = {2, false},
    [SETTING_SOUND] = {2, true},
};

void settings_load(bool resets_all)
{
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (resets_all ||
            settings_get(setting) >= settings_value_count(setting)) {
            settings_store(setting, ranges[setting].standard);
        }
    }
}

uint8_t settings_get(enum setting setting)
{
    return saved.settings[setting];
}

void settings_store(enum setting setting, uint8_t value)
{
    saved_set(&saved.settings[setting], value);
}

uint8_t settings_value_count(enum setting setting)
{
    return setting == SETTING_LANGUAGE ? language_count
                                       : ranges[setting].value_count;
}

uint8_t settings_orientation(void)
{
    return saved.orientation;
}

void settings_store_orientation(uint8_t orientation)
{
    saved_set(&saved.orientation, orientation);
}

bool settings_menu_is_known(void)
{
    return saved.has_opened_menu;
}

void settings_note_menu(void)
{
    saved_set(&saved.has_opened_menu, true);
}
