#!/bin/sh
# check_compiler.sh ROLE COMPILER...: prints the compiler's version, or refuses
# it if it is too old for its role, which is avr, host or wasm.
set -eu
role=$1
shift
case $role in
avr) wanted="avr-gcc 16 or newer. On Debian or Ubuntu, 'make deps' fetches it; elsewhere, put it on PATH" ;;
host) wanted="GCC 16 or clang 22, or newer, for C23. Put one on PATH as cc, or name it with CC=" ;;
wasm) wanted="clang 22 or newer for the page. Run 'make deps web', or name one with WASM_CC=" ;;
esac

if ! macros=$("$@" -dM -E -x c /dev/null 2>/dev/null); then
    echo "$1 was not found. Fiammiferi needs $wanted." >&2
    exit 1
fi
case $macros in
*__clang_major__*) family=clang least=22 ;;
*) family=GCC least=16 ;;
esac
version=$("$@" -dumpfullversion -dumpversion)
if [ "${version%%.*}" -lt "$least" ]; then
    echo "$1 is $family $version. Fiammiferi needs $wanted." >&2
    exit 1
fi
echo "$family $version"
