ARDUINO := uno
PARTS := lcd-parallel buttons buzzer usb
