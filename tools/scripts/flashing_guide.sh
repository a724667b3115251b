#!/bin/sh
# flashing_guide.sh "BOARD MCU PROTOCOL BAUD..."...: the README of the images.
set -eu

cat <<'END'
# Ready images

You need only avrdude. Run the line for your board from this folder, with your
own port in place of the example:

| System | To find the port | To check the files |
|---|---|---|
| Linux | `ls /dev/ttyACM* /dev/ttyUSB*` | `sha256sum -c SHA256SUMS` |
| macOS | `ls /dev/cu.usb* /dev/cu.wchusbserial*` | `shasum -a 256 -c SHA256SUMS` |
| Windows | Device Manager, under Ports | `certutil -hashfile uno-keypad.hex SHA256` |

Where a board has two speeds, they are for its two kinds of bootloader. The wrong
one does no harm: it ends in "not in sync", and Ctrl-C cuts the wait short.

| If | Then |
|---|---|
| avrdude finds the signature 1E 95 16 | The chip is an ATmega328PB, which runs the same image: use `-p atmega328pb` |
| It finds any other signature | The image is for another chip |
| You use an Arduino as ISP | Use `-c stk500v1 -b 19200`, and leave out `-D`. It erases the bootloader, and the saved game unless you first read that with `-U eeprom:r:save.bin:r` and then write it with `-U eeprom:w:save.bin:r` |
| The console shows garbage, and all runs at double speed | A 16 MHz Pro Mini has the 8 MHz image |
| The chip is marked LGT8F328P | It gives the ATmega328P's signature, but is another design, and is untried |
END

describe() {
    board=$1 mcu=$2 protocol=$3
    shift 3
    printf '\n## %s\n' "$board"
    [ "$protocol" != avr109 ] || printf '\n%s\n' "Give $board.arduboy to any Arduboy uploader. Or hold DOWN (in some games, UP) while
you switch on, and run this within 8 seconds, with the port that then appears."
    for system in "Linux /dev/ttyUSB0" "macOS /dev/cu.usbserial-0001" "Windows COM3"; do
        printf '\n%s:\n\n' "${system% *}"
        for baud; do
            echo "    avrdude -p $mcu -c $protocol -P ${system#* } -b $baud -D -U flash:w:$board.hex:i"
        done
    done
}

for settings; do
    # shellcheck disable=SC2086
    describe $settings
done
