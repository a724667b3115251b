#include "gestures.h"

// Less than any finger, and more than a glitch.
enum { SHORTEST_SELECT_MS = 5 };

enum { NOT_YET_KNOWN = 0xFF };

static struct {
    uint16_t pressed_at;
    uint16_t opened_at;
    uint16_t next_event_after;
    enum key key; // KEY_NONE between presses, KEY_TOUCH if it is to do nothing
    uint8_t stuck;
    bool is_open;
} press;

void gestures_reset(void)
{
    press.key = KEY_NONE;
    press.stuck = NOT_YET_KNOWN;
}

void gestures_swallow_press(void)
{
    if (press.key != KEY_NONE) {
        press.key = KEY_TOUCH;
    }
}

bool gestures_are_up(void)
{
    return press.key == KEY_NONE;
}

bool gestures_are_settling(void)
{
    return press.key != KEY_NONE && press.is_open;
}

static enum key begin_press(uint8_t down, uint16_t now_ms)
{
    press.key = KEY_TOUCH;
    for (uint8_t key = 0, bit = 1; key <= KEY_BACK; key++, bit <<= 1) {
        if (down == bit) {
            press.key = key;
        }
    }
    press.pressed_at = now_ms;
    press.is_open = false;
    if (press.key == KEY_SELECT) {
        press.next_event_after = KEY_MENU_MS;
        return KEY_TOUCH;
    }
    press.next_event_after = KEY_REPEAT_AFTER_MS;
    return press.key;
}

static enum key await_quiet(uint16_t now_ms)
{
    if (!press.is_open) {
        press.is_open = true;
        press.opened_at = now_ms;
    }
    if ((uint16_t)(now_ms - press.opened_at) < KEY_RELEASE_MS) {
        return KEY_NONE;
    }
    bool is_select =
        press.key == KEY_SELECT &&
        (uint16_t)(press.opened_at - press.pressed_at) >= SHORTEST_SELECT_MS;
    press.key = KEY_NONE;
    return is_select ? KEY_SELECT : KEY_NONE;
}

static enum key hold(uint8_t down, uint16_t now_ms)
{
    uint16_t held_ms = (uint16_t)(now_ms - press.pressed_at);
    press.is_open = false;
    if (held_ms >= KEY_STUCK_MS) {
        press.stuck |= down;
        press.key = KEY_TOUCH;
    }
    if (down != 1 << press.key) {
        press.key = KEY_TOUCH;
    }
    if (press.key > KEY_SELECT || held_ms <= press.next_event_after) {
        return KEY_NONE;
    }
    if (press.key == KEY_SELECT) {
        press.key = KEY_TOUCH;
        return KEY_MENU;
    }
    press.next_event_after += KEY_REPEAT_EVERY_MS;
    return press.key;
}

struct key_event gestures_update(uint8_t down, uint16_t now_ms)
{
    if (press.stuck == NOT_YET_KNOWN) {
        press.stuck = down;
    }
    // On a ladder one key hides another, so only silence shows that a key has
    // come unstuck. It then bounces like any other.
    if (press.stuck && !down) {
        press.stuck = 0;
        begin_press(0, now_ms);
    }
    down &= (uint8_t)~press.stuck;
    struct key_event event = {KEY_NONE, false};
    if (press.key == KEY_NONE) {
        if (down) {
            event.key = begin_press(down, now_ms);
        }
    } else if (down) {
        event = (struct key_event){hold(down, now_ms), true};
    } else {
        event.key = await_quiet(now_ms);
    }
    return event;
}
