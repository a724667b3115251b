ARDUINO := nano
PARTS := oled-i2c buttons buzzer usb no-console
