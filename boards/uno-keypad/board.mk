ARDUINO := uno
PARTS := lcd-parallel key-ladder no-buzzer usb
LANGUAGES := en
OTHER_IMAGES := it
