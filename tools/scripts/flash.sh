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

# Waits for some tenths of a second, until the command succeeds.
await() {
    tenths=$1
    shift
    until "$@"; do
        [ $((tenths -= 1)) -gt 0 ] || return 1
        sleep 0.1
    done
}

# shellcheck disable=SC2317 # await calls it
is_gone() {
    [ ! -e "$1" ]
}

# The bootloader's port may have the game's name, or any new one.
# shellcheck disable=SC2317 # await calls it
find_bootloader() {
    found=$(list_ports | grep -vxF "$other_ports" | head -n 1)
    [ -z "$game_port" ] || [ ! -e "$game_port" ] || found=$game_port
    [ -n "$found" ] && [ -w "$found" ]
}

# A game that has USB leaves for the bootloader when its port is opened at 1200
# baud. One without, such as this one, has no port at all.
enter_arduboy_bootloader() {
    [ -z "$PORT$(list_ports)" ] || need_port
    game_port=$PORT
    other_ports=$(list_ports | grep -vxF "$game_port" || echo none)
    if [ -n "$game_port" ]; then
        stty 1200 hupcl <"$game_port" 2>/dev/null || true
        await 20 is_gone "$game_port" || true
    fi
    if [ -z "$game_port" ] || ! await 40 find_bootloader; then
        echo "Plug the Arduboy in, and hold DOWN while you switch it on."
        await "${FIAMMIFERI_PATIENCE:-300}" find_bootloader ||
            fail "Its bootloader did not appear, or its port may not be used." \
                "Some games want UP held instead. docs/troubleshooting.md has more."
    fi
    PORT=$found
}

if [ -n "$PROGRAMMER" ]; then
    [ "$protocol" != avr109 ] || fail "A programmer would erase the Arduboy's bootloader: use its USB port."
    flash_with_programmer
    exit
fi
[ "$protocol" != avr109 ] || enter_arduboy_bootloader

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
