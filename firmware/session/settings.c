#include "settings.h"

#include "../base/languages.h"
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

// The setting is the language's place in this image, and follows from its code.
// A code that this image lacks stays, for an image that has it.
static void load_language(void)
{
    uint8_t language = language_count - 1;
    while (language > 0 && language_codes[language] != saved.language) {
        language--;
    }
    saved_set(&saved.settings[SETTING_LANGUAGE], language);
}

// Formats 1 and 2 had only the place: English, Italian, and then a maker's.
void settings_migrate(void)
{
    uint8_t place = settings_get(SETTING_LANGUAGE);
    saved.language = place == 0               ? LANGUAGE_CODE('e', 'n')
                     : place == 1             ? LANGUAGE_CODE('i', 't')
                     : place < language_count ? language_codes[place]
                                              : 0;
}

void settings_load(bool resets_all)
{
    load_language();
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (resets_all ||
            settings_get(setting) >= settings_value_count(setting)) {
            settings_store(setting, ranges[setting].standard);
        }
    }
}

void settings_reset(void)
{
    settings_load(true);
    settings_note_menu(false);
}

uint8_t settings_get(enum setting setting)
{
    return saved.settings[setting];
}

void settings_store(enum setting setting, uint8_t value)
{
    saved_set(&saved.settings[setting], value);
    if (setting == SETTING_LANGUAGE) {
        saved_set_word(&saved.language, language_codes[value]);
    }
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

void settings_note_menu(bool is_known)
{
    saved_set(&saved.has_opened_menu, is_known);
}
