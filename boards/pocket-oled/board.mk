ARDUINO := pro-mini-8mhz
PARTS := oled-i2c buttons buzzer battery no-console
LANGUAGES := en
OTHER_IMAGES := it
