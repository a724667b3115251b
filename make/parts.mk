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
keys.PARTS := key-ladder buttons joystick
sound.PARTS := buzzer no-buzzer
supply.PARTS := usb battery arduboy
console.PARTS := console no-console

# Displays. SHOWS is how many piles, and how many matches in each.
LCD := drivers/hd44780 drivers/hd44780_script \
       display/wording display/lcd_picture display/lcd_piles display/lcd_glyphs
FILES.lcd-parallel := $(LCD) drivers/lcd_parallel
SHOWS.lcd-parallel := 5 9
FILES.lcd-i2c := $(LCD) drivers/lcd_pcf8574 drivers/i2c
SHOWS.lcd-i2c := 5 9
FILES.matrix := drivers/max7219 display/matrix_picture display/matrix_icons \
                display/font display/dots display/wording
SHOWS.matrix := 5 8
FILES.leds := drivers/led_scan display/leds_picture display/dots
SHOWS.leds := 4 7
PIXELS := drivers/ssd1306 $(addprefix display/,canvas pixel_picture pixel_board pixel_line pixel_lists \
            pixel_art pixel_font matrix_icons wording)
FILES.oled-i2c := $(PIXELS) drivers/oled_i2c drivers/i2c
FILES.oled-spi := $(PIXELS) drivers/oled_spi
SHOWS.oled-i2c := 5 9
SHOWS.oled-spi := 5 9

# What a part HAS becomes device_has_... in board_parts.h.
FEATURES := piles_in_rows words two_lines matrix pixels lists title buzzer key_ladder console
HAS.lcd-parallel := words two_lines
HAS.lcd-i2c := words two_lines
HAS.matrix := words piles_in_rows matrix
HAS.leds := piles_in_rows
HAS.oled-i2c := words piles_in_rows pixels lists title
HAS.oled-spi := $(HAS.oled-i2c)
HAS.key-ladder := key_ladder
HAS.buzzer := buzzer
HAS.console := console

# Further names that texts can be for.
TAGS.lcd-parallel := lcd
TAGS.lcd-i2c := lcd i2c
TAGS.oled-i2c := i2c pixels
TAGS.oled-spi := pixels

# Keys.
FILES.key-ladder := drivers/keypad_ladder
NEEDS.key-ladder := lcd-parallel|lcd-i2c
FILES.buttons := drivers/keypad_buttons
FILES.joystick := drivers/keypad_joystick

# Sound.
FILES.buzzer := drivers/buzzer
FILES.no-buzzer := drivers/no_buzzer

# Supply.
FILES.usb := avr/supply_usb avr/supply_idle
FILES.arduboy := avr/supply_arduboy avr/supply_idle
NEEDS.arduboy := buttons no-console
FILES.battery := avr/supply_battery
NEEDS.battery := leds|oled-i2c buttons

# A board that names neither has the console.
FILES.console := avr/uart
FILES.no-console := avr/no_uart

# On every board.
COMMON_FILES := $(patsubst firmware/%.c,%,$(PORTABLE_SOURCES)) \
                display/blink display/explanation \
                avr/main avr/clock avr/storage avr/watchdog

# $(call of_parts,PARTS,FIELD). The field comes first, for a board may share a part's name.
of_parts = $(strip $(foreach part,$1,$($2.$(part))))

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
    $(foreach part,$(PARTS),$(foreach need,$(NEEDS.$(part)), \
        $(if $(filter $(subst |, ,$(need)),$(PARTS)),, \
            $(error $1: $(part) works only with $(subst |, or ,$(need))))))
ALL_PARTS = $(foreach kind,$(KINDS) console,$($(kind).PARTS))

# What may follow an @ in a language file. `caption` is the page's.
tags_of = $1 $(call of_parts,$1,TAGS)
ALL_TAGS = $(sort caption $(call tags_of,$(ALL_PARTS)))
