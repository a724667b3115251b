ARDUINO := arduboy
PARTS := oled-spi buttons buzzer arduboy no-console
