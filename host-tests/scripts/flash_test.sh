#!/bin/sh
# What `make flash` says and runs, with an avrdude that only takes notes. The
# real one meets the real bootloaders in system/bootloader_test.c.
. host-tests/scripts/common.sh

mkdir "$scratch/bin" "$scratch/dev"
# Its chip has the $SIGNATURE, and its EEPROM is the file $CHIP. It refuses
# arguments that hold $REFUSE, after the erase, and any second avrdude.
cat >"$scratch/bin/avrdude" <<'END'
#!/bin/sh
echo "avrdude $*"
mkdir "$CHIP.busy" || exit 1
trap 'rmdir "$CHIP.busy"' EXIT
sleep 0.05
case "$2 ${SIGNATURE:-}" in
*" " | "atmega328pb 0x1e9516") ;;
*)
    echo "avrdude: device signature = $SIGNATURE (probably something)"
    echo "avrdude error: expected signature for $2 is 1E 95 0F"
    exit 1
    ;;
esac
case "${URBOOT:-}$*" in yes*"-c arduino"*) echo "avrdude warning: attempt 1 of 2: not in sync: resp=0xa0" && exit 1 ;; esac
case "${REFUSE_EARLY:-}$*" in yes*flash:w*) exit 1 ;; esac
case "$*" in *flash:w*eeprom:w*) printf '\377\377' >"$CHIP" ;; esac
case "$*" in *"${REFUSE:-nothing}"*) exit 1 ;; esac
for word; do
    file=${word#eeprom:?:}
    case $word in
    eeprom:r:*) cp "$CHIP" "${file%:r}" ;;
    eeprom:w:*) cp "${file%:r}" "$CHIP" ;;
    esac
done
END
chmod +x "$scratch/bin/avrdude"
export PATH="$scratch/bin:$PATH" FIAMMIFERI_DEVICES="$scratch/dev" FIAMMIFERI_SYS="$scratch/sys" CHIP="$scratch/chip"
echo "a game" >"$CHIP"
folder=$1
flash() {
    make -s BUILD="$folder" flash "$@"
}

check "no port" fails "No serial port found" flash
check "no Arduboy" fails "hold DOWN.*did not appear" env FIAMMIFERI_PATIENCE=2 make -s BUILD="$folder" flash BOARD=arduboy
check "nor a programmer for it" fails "would erase" flash BOARD=arduboy PROGRAMMER=usbasp
plug_in() {
    usb=$scratch/sys/class/tty/$1
    mkdir -p "$usb/device"
    echo "${2%:*}" >"$usb/idVendor"
    echo "${2#*:}" >"$usb/idProduct"
    touch "$scratch/dev/$1"
}
arduboy_comes_late() {
    (sleep 1 && plug_in ttyACM7 2341:0036) &
    flash BOARD=arduboy "$@"
    wait
    rm "$scratch/dev/ttyACM7"
}
plug_in ttyACM0 2341:0043
check "the only port is an Uno's" 0 "^Plug the Arduboy in, and hold DOWN[^|]*\|[^|]*ttyACM7" arduboy_comes_late
check "a port that is yet to appear" 0 "hold DOWN.*-P $scratch/dev/ttyACM7" \
    arduboy_comes_late "PORT=$scratch/dev/ttyACM7"
check "a port that is another device's" fails "another device, with the USB id 2341:0043" \
    flash BOARD=arduboy "PORT=$scratch/dev/ttyACM0"
check "urboot" 0 "-c arduino.*That is urboot.*-c urclock .*-b 115200 .*-D -U flash" env URBOOT=yes make -s BUILD="$folder" flash
check "one port" 0 "-p atmega328p -c arduino -P $scratch/dev/ttyACM0 -b 115200" flash
check "the Mega" 0 "-p atmega2560 -c wiring .* -D " flash BOARD=mega-keypad
check "the Pro Mini" 0 "-b 57600" flash BOARD=pocket
check "an unknown board" fails "the boards are .*uno-keypad" flash BOARD=uno
check "a missing port" fails "no port /dev/no such" flash "PORT=/dev/no such"
check "a port is not shell text" fails "no port /dev/x;echo" flash "PORT=/dev/x;echo"
if [ "$(id -u)" != 0 ]; then
    chmod 000 "$scratch/dev/ttyACM0"
    check "no permission" fails "usermod -aG dialout" flash
    chmod 600 "$scratch/dev/ttyACM0"
else
    chmod 755 "$scratch"
    check "no permission" fails "usermod -aG dialout" \
        setpriv --reuid=65534 --clear-groups --regid=65534 \
        sh -c "$(cat tools/scripts/avrdude.sh); need_port"
fi
check "a speed of one's own" 0 "^[^|]*\|[^|]* -b 9600 -v -F .*\|$" flash BAUD=9600 "AVRDUDE_FLAGS=-v -F"
check "that is no number" fails "BAUD must be a number" flash BAUD=fast
check "stray variables" 0 "-c arduino -P $scratch/dev/ttyACM0 -b 115200 -x" \
    env PORT=3000 BAUD=300 PROGRAMMER=me AVRDUDE_FLAGS=-e BOARD=kanban make -s BUILD="$folder" flash
check "a board in the environment" 0 "pocket/fiammiferi.hex" env BOARD=pocket make -s BUILD="$folder" flash
check "Arduino as ISP" 0 "-c stk500v1 -P $scratch/dev/ttyACM0 -b 19200" flash PROGRAMMER=stk500v1
export SIGNATURE=0x1e9516
check "an ATmega328PB" 0 "-p atmega328pb -c arduino" flash
check "by programmer" 0 "-p atmega328pb -c usbasp -U flash" flash PROGRAMMER=usbasp
export SIGNATURE=0x1e9406
check "another chip, at the first try" fails "^([^|]*\|){4}The chip is an ATmega168" flash BOARD=nano-lcd
unset SIGNATURE
export REFUSE=57600
check "an 8 MHz bootloader at 38400" 0 "-b 57600 -xattempts=2 .*-b 38400" flash BOARD=pocket
export REFUSE=flash:w
check "a failure after the erase" fails "the next try puts it back" flash PROGRAMMER=usbasp
check "and another" fails "its backup is put back" flash PROGRAMMER=usbasp
unset REFUSE
check "the retry" 0 "" flash PROGRAMMER=usbasp
check "has restored the first backup" 0 "^a game" cat "$CHIP"
export REFUSE_EARLY=yes
check "a failure before the erase" fails "" flash PROGRAMMER=usbasp
unset REFUSE_EARLY
echo "played" >"$CHIP"
check "then a newer save" 0 "keeps what it has.*uno-keypad.older-" flash PROGRAMMER=usbasp
check "stays" 0 "^played" cat "$CHIP"
check "a failure under one name" fails "" env REFUSE=flash:w make -s BUILD="$folder" flash PROGRAMMER=usbasp
check "is named under another" 0 "waiting in .*uno-keypad.backup.*BOARD=uno-keypad" flash PROGRAMMER=usbasp BOARD=nano-lcd
check "and by the bootloader's way" 0 "waiting in .*uno-keypad.backup" flash
check "until it is put back" 0 "its backup is put back" flash PROGRAMMER=usbasp
check "whole" 0 "^played" cat "$CHIP"
check "one avrdude at a time" 0 "flash:w.*lfuse" flash fuses PROGRAMMER=usbasp
export REFUSE=115200
check "an old Nano" 0 "-b 115200 .*-b 57600" flash BOARD=nano-lcd
check "no answer" fails "Flashing failed" flash
export REFUSE=eeprom:r
check "an unread chip is left alone" fails "nothing was changed" flash PROGRAMMER=usbasp
unset REFUSE
touch "$scratch/dev/ttyUSB0"
check "two ports" fails "Several .*ttyACM0 .*ttyUSB0" flash

check "a programmer keeps the EEPROM and the fuses" 0 \
    '^avrdude -p atmega328p -c usbasp -U eeprom:r:[^ ]*\|avrdude -p atmega328p -c usbasp -U flash:w:[^ ]* -U eeprom:w:[^ ]*\|$' \
    flash BOARD=pocket PROGRAMMER=usbasp
check "fuses need a programmer" fails "PROGRAMMER=usbasp" make -s fuses BOARD=pocket
check "fuses" 0 "lfuse:w:0xFF:m -U hfuse:w:0xD3:m -U efuse:w:0xFD:m" \
    make -s fuses BOARD=pocket PROGRAMMER=usbasp
finish
