#!/bin/sh
# deps.sh GROUP...: installs the Debian or Ubuntu packages that are missing;
# elsewhere lists them. The host's compiler and Node.js are the user's to bring.
set -eu

unless_found() {
    command -v "$1" >/dev/null || echo "$2"
}

packages="libc6-dev pkg-config avrdude libsimavr-dev libelf-dev libncurses-dev zip"
for group; do
    case $group in
    avr) more="patchelf debian-archive-keyring" ;; # for unpack_avr_gcc.sh
    test) more="libcmocka-dev simavr arduino-core-avr libgif-dev libpng-dev unzip git" ;;
    lint) more="clang-format-22 clang-tidy-22 cppcheck shellcheck" ;;
    web) more="clang-22 lld-22 wasi-libc libclang-rt-22-dev-wasm32" ;;
    browser) more=$(unless_found "${CHROMIUM:-chromium}" chromium) ;;
    engines) more="firefox-esr webkit2gtk-driver xvfb xauth zbar-tools poppler-utils" ;;
    ide) more=arduino-builder ;;
    clang) more="clang-22 lld-22 libclang-rt-22-dev" ;;
    *) echo "deps.sh: there is no group '$group'" >&2 && exit 1 ;;
    esac
    packages="$packages $more"
done
# shellcheck disable=SC2086
packages=$(printf '%s\n' $packages | sort -u)

if ! command -v apt-get >/dev/null; then
    echo "Install avr-gcc 16 or newer with avr-libc, and your system's equivalents of these Debian packages:"
    # shellcheck disable=SC2086
    printf '  %s\n' $packages | grep -vE 'patchelf|keyring'
    exit 0
fi

missing=
for package in $packages; do
    status=$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null || true)
    [ "$status" = installed ] || missing="$missing $package"
done
# Until apt has its lists, it cannot say which mirror is Debian's.
[ -n "$missing" ] || [ -z "$(apt-get indextargets)" ] || exit 0

echo "Installing:$missing"
as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
$as_root apt-get update -qq
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends $missing </dev/null
