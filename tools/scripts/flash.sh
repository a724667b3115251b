#!/bin/sh
# flash.sh BOARD IMAGE MCU PROTOCOL BAUD...: flashes through the bootloader on
# $PORT, or on the only serial port there is; or with the $PROGRAMMER.
set -eu
board=$1 image=$2 mcu=$3 protocol=$4
shift 4
. tools/scripts/avrdude.sh

# A programmer erases the whole chip, so the saved game is carried across. The
# backup outlives a failure, and `make clean`, until it has been put back.
flash_with_programmer() {
    use_programmer
    folder=${XDG_STATE_HOME:-$HOME/.local/state}/fiammiferi
    backup=$folder/$board.backup
    mkdir -p "$folder"
    run_avrdude -U "eeprom:r:$scratch/eeprom:r" ||
        fail "The programmer did not read the chip; nothing was changed."
    if [ ! -e "$backup" ]; then
        mv "$scratch/eeprom" "$backup"
    else
        echo "The last try failed, so its backup is put back: $backup"
        if [ "$(LC_ALL=C tr -d '\377' <"$scratch/eeprom" | wc -c)" -gt 0 ] &&
            ! cmp -s "$scratch/eeprom" "$backup"; then
            kept=$(mktemp "$folder/$board.replaced-XXXXXX")
            mv "$scratch/eeprom" "$kept"
            echo "What the chip holds now is kept in $kept"
        fi
    fi
    run_avrdude -U "flash:w:$image:i" -U "eeprom:w:$backup:r" ||
        fail "Flashing failed. The saved game is in $backup," \
            "and the next try puts it back."
    rm "$backup"
}

if [ -n "$PROGRAMMER" ]; then
    flash_with_programmer
    exit
fi

# Bootloaders differ in speed, and the wrong one only fails to answer. -D leaves
# erasing to the bootloader; the Mega's refuses to erase the chip.
need_port
[ -z "$BAUD" ] || set -- "$BAUD"
for baud; do
    echo "Flashing $image on $PORT at $baud baud"
    ! run_avrdude -D -U "flash:w:$image:i" || exit 0
done
fail "Flashing failed at $* baud. Is BOARD right, and $PORT free of any serial monitor?" \
    "BAUD=n tries another speed; docs/troubleshooting.md has more."
