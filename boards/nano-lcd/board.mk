ARDUINO := nano
PARTS := lcd-i2c buttons buzzer usb
LANGUAGES := en
OTHER_IMAGES := it
