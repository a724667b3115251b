ARDUINO := arduboy
PARTS := oled-spi buttons buzzer arduboy no-console
LANGUAGES := en
OTHER_IMAGES := it
