# shellcheck shell=sh
# Sourced by flash.sh and fuses.sh: the port, the speed, and the chip that is
# really there. $PORT, $PROGRAMMER, $BAUD and $AVRDUDE_FLAGS are the user's.
: "${PORT:=}" "${PROGRAMMER:=}" "${BAUD:=}" "${AVRDUDE_FLAGS:=}"
devices=${FIAMMIFERI_DEVICES:-/dev}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
set -f # AVRDUDE_FLAGS is split into words, and nothing more

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

case $BAUD in
*[!0-9]*) fail "BAUD must be a number, such as 57600, and not '$BAUD'." ;;
esac

list_ports() {
    set +f
    for port in "$devices"/ttyACM* "$devices"/ttyUSB* "$devices"/cu.*usb*; do
        [ ! -e "$port" ] || printf '%s\n' "$port"
    done
    set -f
}

need_port() {
    if [ -z "$PORT" ]; then
        PORT=$(list_ports)
        [ -n "$PORT" ] || fail "No serial port found." \
            "Plug the board in, with a cable that carries data, or give PORT=..."
        [ "$(list_ports | wc -l)" -eq 1 ] ||
            fail "Several serial ports found: $(list_ports | tr '\n' ' ')" \
                "Choose one, as in: make flash PORT=$(list_ports | head -n 1)"
    fi
    case $PORT in
    /*)
        [ -e "$PORT" ] || fail "There is no port $PORT. Is the board plugged in?"
        [ -w "$PORT" ] || fail "No permission to use $PORT." \
            "Run: sudo usermod -aG dialout \"\$USER\", then log out and in again."
        ;;
    esac
}

# Sets $protocol and $baud for the $PROGRAMMER.
use_programmer() {
    protocol=$PROGRAMMER baud=$BAUD
    case $PROGRAMMER in
    stk500v1 | avrisp | arduino_as_isp) # the ArduinoISP sketch
        need_port
        baud=${BAUD:-19200}
        ;;
    esac
}

run_once() {
    # A wrong speed only fails to answer: by default, for a minute.
    case $protocol in
    arduino | stk500v1) set -- -xattempts=2 "$@" ;;
    urclock) set -- -xnometadata "$@" ;; # which would take room beside the image
    esac
    # shellcheck disable=SC2086
    {
        avrdude -p "$mcu" -c "$protocol" ${PORT:+-P "$PORT"} ${baud:+-b "$baud"} \
            $AVRDUDE_FLAGS "$@" 2>&1 && echo >"$scratch/done"
    } | tee "$scratch/log"
    rm "$scratch/done" 2>/dev/null
}

# The three bytes that avrdude read, if it then refused the chip.
refused_signature() {
    grep -qi 'expected signature' "$scratch/log" || return 0
    tr 'A-F' 'a-f' <"$scratch/log" | tr -d ' ' |
        sed -n 's/.*evicesignature=\(0x\)\{0,1\}\(1e[0-9a-f]\{4\}\).*/\2/p' | tail -n 1
}

# chip_field N: the name (2) or the image's chip (4) that goes with $signature.
chip_field() {
    grep -i "^CHIP(0x$signature," boards/chips.def | cut -d '"' -f "$1"
}

# run_avrdude ARGUMENT...: with $mcu, $protocol and $baud. A chip that runs
# $mcu's image will do as well; any other ends the script.
run_avrdude() {
    ! run_once "$@" || return 0
    signature=$(refused_signature)
    [ -n "$signature" ] || return 1
    name=$(chip_field 2)
    [ "$(chip_field 4)" = "$mcu" ] ||
        fail "The chip is an ${name:-AVR} (signature $signature), and this BOARD needs an $mcu." \
            "Nothing was changed."
    echo "The chip is an $name, which runs the same image."
    mcu=$(echo "$name" | tr '[:upper:]' '[:lower:]')
run_once "$@"
}
