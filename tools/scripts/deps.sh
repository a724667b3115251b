#!/bin/sh
# deps.sh [MORE...]: installs the Debian or Ubuntu packages that are missing;
# elsewhere lists them.
set -eu

to_play="gcc libc6-dev pkg-config gcc-avr binutils-avr avr-libc avrdude
    libsimavr-dev libelf-dev libncurses-dev zip"
to_test="libcmocka-dev simavr arduino-core-avr libgif-dev libpng-dev unzip git"
to_lint="clang-format cppcheck shellcheck"
packages="$to_play $to_test $to_lint $*"

if ! command -v apt-get >/dev/null; then
    echo "Install your system's equivalents of these Debian packages:"
    # shellcheck disable=SC2086
    printf '  %s\n' $packages
    exit 0
fi

missing=
for package in $packages; do
    status=$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null || true)
    [ "$status" = installed ] || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing:$missing"
as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
$as_root apt-get update -qq
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends $missing </dev/null
