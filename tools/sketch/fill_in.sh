# shellcheck shell=sh
# fill_in TEMPLATE: prints it for $board. make/sketches.mk gives the rest in the
# environment.
: "${MCU:?}" "${HZ:?}" "${IDE_BOARD:?}" "${PLATFORMIO:?}" "${IDE_NOTE=}"

fill_in() {
    sed -e "s/@BOARD@/${board:?}/; s/@VERSION@/$(cat VERSION)/; s/@HZ@/$HZ/" \
        -e "s/@CHIP@/$(echo "${MCU#atmega}" | tr '[:lower:]' '[:upper:]')/" \
        -e "s/@IDE_BOARD@/$IDE_BOARD/; s/@PLATFORMIO@/$PLATFORMIO/" \
        -e "s/@IDE_NOTE@/$IDE_NOTE/; /^\/\/  *$/d" "tools/sketch/$1"
}
