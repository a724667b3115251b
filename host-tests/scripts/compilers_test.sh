#!/bin/sh
# Which compilers the build takes, how it fetches avr-gcc, and what it must
# survive from them.
. host-tests/scripts/common.sh

walk() {
    avr-gcc -mmcu=atmega328p -std=gnu11 -Os -Ifirmware host-tests/scripts/rom_walk.c -o "$scratch/walk.elf" &&
        timeout 10 simavr -m atmega328p -f 16000000 "$scratch/walk.elf"
}
check "a loop over ROM structs, with the IDE's flags" 0 "=b" walk

# Compilers that only give their version.
mkdir "$scratch/bin" "$scratch/old"
pretend() {
    # shellcheck disable=SC2016
    printf '#!/bin/sh\ncase $1 in -dM) echo %s ;; *) echo %s ;; esac\n' "$2" "$3" >"$scratch/$1"
    chmod +x "$scratch/$1"
}
pretend old/avr-gcc __GNUC__ 14.2.0
pretend bin/gcc-12 __GNUC__ 12.2.0
pretend bin/clang-19 __clang_major__ 19.1.7
export PATH="$scratch/bin:$PATH"
compiler() {
    role=$1
    shift
    make -s BUILD="$scratch/build" "$scratch/build/compilers/$role" "$@"
}
without_avr_gcc() (
    export PATH="$scratch/old:$PATH" TOOLCHAINS="$scratch/it's mine"
    "$@"
)
check "an old GCC" fails "gcc-12 is GCC 12.2.0.*needs GCC 16 or clang 22" compiler host CC=gcc-12
check "an old clang" fails "clang-19 is clang 19.1.7.*make deps web" compiler wasm WASM_CC=clang-19
check "no compiler" fails "nocc was not found" compiler host CC=nocc
check "an old avr-gcc" fails "avr-gcc is GCC 14.2.0.*needs avr-gcc 16.*make deps" without_avr_gcc compiler avr

# A package manager with every package installed, whose downloads break off.
printf '#!/bin/sh\necho installed\n' >"$scratch/bin/dpkg-query"
cat >"$scratch/bin/apt-get" <<'END'
#!/bin/sh
case "$*" in
indextargets) echo "Label: $LABEL" ;;
indextargets*) [ "$LABEL" != Debian ] || echo file:/from/apt ;;
*update*) cat sources.list ;;
*download*) echo half >gcc-avr.deb && exit 100 ;;
esac
END
chmod +x "$scratch/bin/"*
export LABEL=Debian
check "a broken-off download" fails "signed-by=.* file:/from/apt forky main.*nothing was kept" \
    without_avr_gcc make -s deps image
check "leaves nothing" 0 "^$" ls -A "$scratch/it's mine"
export LABEL=Ubuntu
check "no Debian mirror" fails "apt knows no Debian mirror.*DEBIAN_MIRROR=" without_avr_gcc make -s deps image
check "one that is given" fails "file:/mine forky" without_avr_gcc make -s deps image DEBIAN_MIRROR=file:/mine
check "an avr-gcc 16 on PATH is used as it is" 0 "^$" \
    env TOOLCHAINS="$scratch/none" make -s BUILD="$scratch/build" deps "$scratch/build/compilers/avr"
finish
