ARDUINO := nano
PARTS := matrix buttons buzzer usb
LANGUAGES := en
OTHER_IMAGES := it
