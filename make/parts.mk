# What a board.mk can name: one ARDUINO, and one part of each kind.

# BAUDS are tried in turn. FLASH is what the bootloader leaves free.
# FUSES (low, high, extended) are Arduino's own, except that the chip starts
# without a bootloader and keeps its EEPROM when erased. IDE_BOARD, FQBN and
# PLATFORMIO are its names in the Arduino IDE's menu, its builder and PlatformIO.
uno.MCU := atmega328p
uno.HZ := 16000000
uno.FLASH := 32256
uno.PROTOCOL := arduino
uno.BAUDS := 115200
uno.FUSES := 0xFF 0xD7 0xFD
uno.IDE_BOARD := Arduino Uno
uno.FQBN := arduino:avr:uno
uno.PLATFORMIO := uno

nano.MCU := atmega328p
nano.HZ := 16000000
nano.FLASH := 30720
nano.PROTOCOL := arduino
nano.BAUDS := 115200 57600
nano.FUSES := 0xFF 0xD3 0xFD
nano.IDE_BOARD := Arduino Nano, or Arduino Uno
nano.IDE_NOTE := If a Nano does not answer, choose Tools > Processor > ATmega328P (Old Bootloader).
nano.FQBN := arduino:avr:nano:cpu=atmega328old
nano.PLATFORMIO := nanoatmega328new

pro-mini-8mhz.MCU := atmega328p
pro-mini-8mhz.HZ := 8000000
pro-mini-8mhz.FLASH := 30720
pro-mini-8mhz.PROTOCOL := arduino
pro-mini-8mhz.BAUDS := 57600 38400
pro-mini-8mhz.FUSES := 0xFF 0xD3 0xFD
pro-mini-8mhz.IDE_BOARD := Arduino Pro or Pro Mini, with the processor ATmega328P (3.3V, 8 MHz)
pro-mini-8mhz.IDE_NOTE := Take any batteries out before you connect the adapter.
pro-mini-8mhz.FQBN := arduino:avr:pro:cpu=8MHzatmega328
pro-mini-8mhz.PLATFORMIO := pro8MHzatmega328

mega.MCU := atmega2560
mega.HZ := 16000000
mega.FLASH := 253952
mega.PROTOCOL := wiring
mega.BAUDS := 115200
mega.FUSES := 0xFF 0xD1 0xFD
mega.IDE_BOARD := Arduino Mega or Mega 2560
mega.FQBN := arduino:avr:mega:cpu=atmega2560
mega.PLATFORMIO := megaatmega2560

# It keeps its own bootloader and fuses.
arduboy.MCU := atmega32u4
arduboy.HZ := 16000000
arduboy.FLASH := 28672
arduboy.PROTOCOL := avr109
arduboy.BAUDS := 57600
arduboy.IDE_BOARD := Arduino Leonardo
arduboy.IDE_NOTE := This game has no USB: to upload over it, hold DOWN while you switch on.
arduboy.FQBN := arduino:avr:leonardo
arduboy.PLATFORMIO := leonardo

ARDUINOS := uno nano pro-mini-8mhz mega arduboy
KINDS := display keys sound supply
display.PARTS := lcd-parallel lcd-i2c matrix leds oled-i2c oled-spi
keys.PARTS := key-ladder buttons
sound.PARTS := buzzer no-buzzer
supply.PARTS := usb battery arduboy
console.PARTS := console no-console

# Displays. SHOWS is how many piles, and how many matches in each.
LCD := drivers/hd44780 drivers/hd44780_script \
       display/wording display/lcd_picture display/lcd_piles display/lcd_glyphs
lcd-parallel.FILES := $(LCD) drivers/lcd_parallel
lcd-parallel.SHOWS := 5 9
lcd-i2c.FILES := $(LCD) drivers/lcd_pcf8574 drivers/i2c
lcd-i2c.SHOWS := 5 9
matrix.FILES := drivers/max7219 display/matrix_picture display/matrix_icons \
                display/font display/dots display/wording
matrix.SHOWS := 5 8
leds.FILES := drivers/led_scan display/leds_picture display/dots
leds.SHOWS := 4 7
PIXELS := drivers/ssd1306 $(addprefix display/,canvas pixel_picture pixel_board \
            pixel_art pixel_font matrix_icons wording)
oled-i2c.FILES := $(PIXELS) drivers/oled_i2c drivers/i2c
oled-spi.FILES := $(PIXELS) drivers/oled_spi
oled-i2c.SHOWS := 5 9
oled-spi.SHOWS := 5 9

# Further names that texts can be for.
lcd-i2c.TAGS := i2c
oled-i2c.TAGS := i2c pixels
oled-spi.TAGS := pixels

# Keys.
key-ladder.FILES := drivers/keypad_ladder
key-ladder.NEEDS := lcd-parallel|lcd-i2c
buttons.FILES := drivers/keypad_buttons

# Sound.
buzzer.FILES := drivers/buzzer
no-buzzer.FILES := drivers/no_buzzer

# Supply.
usb.FILES := avr/supply_usb avr/supply_idle
arduboy.FILES := avr/supply_arduboy avr/supply_idle
arduboy.NEEDS := buttons no-console
battery.FILES := avr/supply_battery
battery.NEEDS := leds buttons

# A board that names neither has the console.
console.FILES := avr/uart
no-console.FILES := avr/no_uart
no-console.DEFINES := -DNO_CONSOLE

# On every board.
COMMON_FILES := $(patsubst firmware/%.c,%,$(PORTABLE_SOURCES)) \
                display/blink display/explanation \
                avr/main avr/clock avr/storage avr/watchdog

# $(call of_parts,PARTS,FIELD)
of_parts = $(strip $(foreach part,$1,$($(part).$2)))

# $(call check_parts,FILE): stops make if its ARDUINO and PARTS make no board.
check_parts = \
    $(if $(filter-out 1,$(words $(ARDUINO)))$(filter-out $(ARDUINOS),$(ARDUINO)), \
        $(error $1: ARDUINO is '$(ARDUINO)'; it must be one of: $(ARDUINOS))) \
    $(foreach part,$(filter-out $(ALL_PARTS),$(PARTS)), \
        $(error $1: there is no part '$(part)'; the parts are: $(ALL_PARTS))) \
    $(foreach kind,$(KINDS),$(if $(filter-out 1,$(words $(filter $($(kind).PARTS),$(PARTS)))), \
        $(error $1: PARTS must name exactly one $(kind) of: $($(kind).PARTS)))) \
    $(if $(word 2,$(filter $(console.PARTS),$(PARTS))), \
        $(error $1: PARTS may name only one of: $(console.PARTS))) \
    $(foreach part,$(PARTS),$(foreach need,$($(part).NEEDS), \
        $(if $(filter $(subst |, ,$(need)),$(PARTS)),, \
            $(error $1: $(part) works only with $(subst |, or ,$(need))))))
ALL_PARTS = $(foreach kind,$(KINDS) console,$($(kind).PARTS))
