#!/bin/sh
# flash.sh BOARD IMAGE MCU PROTOCOL BAUD...: flashes through the bootloader on
# $PORT, or on the only serial port there is; or with the $PROGRAMMER.
set -eu
board=$1 image=$2 mcu=$3 protocol=$4
shift 4
. tools/scripts/avrdude.sh

folder=${XDG_STATE_HOME:-$HOME/.local/state}/fiammiferi
backup=$folder/$board.backup

# Whether the chip has nothing but bytes of the backup, and erased ones.
adds_nothing_to_backup() {
    [ -z "$(cmp -l "$scratch/eeprom" "$backup" 2>/dev/null | awk '$2 != 377')" ]
}

name_waiting_backups() {
    [ -d "$folder" ] || return 0
    find "$folder" -name '*.backup' | sort | while read -r file; do
        echo "A saved game from a failed try is waiting in $file." \
            "It goes back on a blank chip with: make flash PROGRAMMER=... BOARD=$(basename "$file" .backup)"
    done
}

# A programmer erases the whole chip, so the saved game is carried across. The
# backup outlives a failure, and `make clean`, until it has been put back.
flash_with_programmer() {
    use_programmer
    mkdir -p "$folder"
    run_avrdude -U "eeprom:r:$scratch/eeprom:r" ||
        fail "The programmer did not read the chip; nothing was changed."
    if [ -e "$backup" ] && adds_nothing_to_backup; then
        echo "The last try failed, so its backup is put back: $backup"
    else
        if [ -e "$backup" ]; then
            kept=$(mktemp "$folder/$board.older-XXXXXX")
            mv "$backup" "$kept"
            echo "The chip has been saved to since the last try, and keeps what it has." \
                "That try's backup is now $kept"
        fi
        mv "$scratch/eeprom" "$backup"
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

# A port's vendor and product, where the system tells them.
usb_id() {
    device=${FIAMMIFERI_SYS:-/sys}/class/tty/$(basename "$(readlink -f "$1")")/device
    for usb in "$device/.." "$device/../.."; do
        [ ! -e "$usb/idVendor" ] || { echo "$(cat "$usb/idVendor"):$(cat "$usb/idProduct")" && return; }
    done
}

# An Arduboy has the ids of a Leonardo, a Micro or one of their clones.
role_of() {
    case $(usb_id "$1") in
    2341:003[67] | 2a03:003[67] | 2341:0237 | 1b4f:9205 | 239a:000e) echo bootloader ;;
    2341:803[67] | 2a03:803[67] | 2341:8237 | 1b4f:9206 | 239a:800e) echo game ;;
    "") echo unknown ;;
    *) echo other ;;
    esac
}

# Where ids cannot be read, it is the port that was named, or one that is new.
# shellcheck disable=SC2317 # await calls it
find_bootloader() {
    found=$({ echo "$PORT" && list_ports; } | while read -r port; do
        [ -w "$port" ] || continue
        case $(role_of "$port") in
        bootloader) echo "$port" ;;
        unknown) [ "$port" != "$PORT" ] && echo "$old_ports" | grep -qxF "$port" || echo "$port" ;;
        esac
    done | head -n 1)
    [ -n "$found" ]
}

# A game that has USB leaves for the bootloader when its port is opened at 1200
# baud. One without, such as this one, has no port at all.
enter_arduboy_bootloader() {
    old_ports=$(list_ports)
    game_port=$PORT
    if [ -z "$PORT" ]; then
        game_port=$(list_ports | while read -r port; do
            [ "$(role_of "$port")" != game ] || echo "$port"
        done)
        [ "$(echo "$game_port" | wc -l)" -eq 1 ] || fail "Several boards could be the Arduboy. Name its port with PORT=..."
    fi
    [ -e "$game_port" ] || game_port=
    if [ -n "$game_port" ]; then
        PORT=$game_port
        need_port
        [ "$(role_of "$PORT")" != other ] ||
            fail "$PORT is another device, with the USB id $(usb_id "$PORT"). Nothing was sent to it."
        if [ "$(role_of "$PORT")" != bootloader ]; then
            stty 1200 hupcl <"$PORT" 2>/dev/null || true
            await 20 is_gone "$PORT" || true
        fi
    fi
    if ! await "$([ -n "$game_port" ] && echo 40 || echo 1)" find_bootloader; then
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
    name_waiting_backups
    exit
fi
name_waiting_backups
[ "$protocol" != avr109 ] || enter_arduboy_bootloader

# Bootloaders differ in speed, and the wrong one only fails to answer. -D leaves
# erasing to the bootloader; the Mega's refuses to erase the chip.
need_port
[ -z "$BAUD" ] || set -- "$BAUD"
for baud; do
    echo "Flashing $image on $PORT at $baud baud"
    ! run_avrdude -D -U "flash:w:$image:i" || exit 0
    if grep -qi 'not in sync: resp=0xa0' "$scratch/log"; then
        echo "That is urboot, MiniCore's bootloader, which has a protocol of its own."
        protocol=urclock
        ! run_avrdude -D -U "flash:w:$image:i" || exit 0
        protocol=arduino
    fi
done
fail "Flashing failed at $* baud. Is BOARD right, and $PORT free of any serial monitor?" \
    "BAUD=n tries another speed; docs/troubleshooting.md has more."
