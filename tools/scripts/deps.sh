#!/bin/sh
# deps.sh GROUP...: installs the Debian or Ubuntu packages that are missing;
# elsewhere lists them.
set -eu

# Node.js and Chromium often come from elsewhere.
unless_found() {
    command -v "$1" >/dev/null || echo "$2"
}

packages="gcc libc6-dev pkg-config gcc-avr binutils-avr avr-libc avrdude
    libsimavr-dev libelf-dev libncurses-dev zip"
for group; do
    case $group in
    test) more="libcmocka-dev simavr arduino-core-avr libgif-dev libpng-dev unzip git" ;;
    lint) more="clang-format cppcheck shellcheck $(unless_found npm npm)" ;;
    web) more="clang lld wasi-libc libclang-rt-dev-wasm32 cmark-gfm $(unless_found npm npm)" ;;
    browser) more=$(unless_found "${CHROMIUM:-chromium}" chromium) ;;
    ide) more=arduino-builder ;;
    clang) more="clang libclang-rt-dev" ;;
    *) echo "deps.sh: there is no group '$group'" >&2 && exit 1 ;;
    esac
    packages="$packages $more"
done
# shellcheck disable=SC2086
packages=$(printf '%s\n' $packages | sort -u)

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
