ARDUINO := uno
PARTS := lcd-parallel joystick buzzer usb
LANGUAGES := en
