#!/bin/sh
# unpack_avr_gcc.sh SUITE FOLDER: unpacks the avr-gcc of that Debian release into
# FOLDER, with the libraries that it runs on. Its programs are then in
# FOLDER/usr/bin. The system, and its apt, stay as they are.
set -eu
suite=$1 folder=$2
keyring=/usr/share/keyrings/debian-archive-keyring.gpg
[ ! -d "$folder" ] || exit 0
command -v apt-get >/dev/null || exit 0 # deps.sh has said what to install

fail() {
    echo "$*" >&2
    exit 1
}

# shellcheck disable=SC2016 # apt fills the field in
mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)}
[ -n "$mirror" ] || fail "avr-gcc comes from Debian's release '$suite', and apt knows no Debian mirror." \
    "Choose one from debian.org/mirror/list, and run make again with DEBIAN_MIRROR=its-address."

# Only the last step gives the folder its name, so a broken-off run leaves none.
mkdir -p "$(dirname "$folder")"
work=$(mktemp -d "$folder.unfinished-XXXXXX")
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM
chmod 755 "$work"
cd "$work"

# An apt with lists of its own, which keeps the system's proxy and its checks.
mkdir -p lists/partial cache/archives/partial sources.d root
: >status
echo "deb [signed-by=$keyring] $mirror $suite main" >sources.list
own_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/sources.d" \
        -o "Dir::State::Lists=$work/lists" -o "Dir::State::Status=$work/status" -o "Dir::Cache=$work/cache" \
        -o APT::Default-Release= -o Acquire::Languages=none "$@" </dev/null
}

echo "Unpacking the avr-gcc of Debian $suite into $folder"
# Where apt runs as root, it downloads as a user of its own.
[ "$(id -u)" != 0 ] || chown _apt .
{
    own_apt update --error-on=any &&
        own_apt download gcc-avr binutils-avr avr-libc libc6 libgmp10 libmpc3 libmpfr6 zlib1g libzstd1
} ||
    fail "The download from $mirror failed, and nothing was kept. DEBIAN_MIRROR= names another mirror."
for package in ./*.deb; do
    dpkg-deb --extract "$package" root
done

# The programs need that release's C library, and not the system's.
cd root
libraries=$(find . -name libc.so.6 -printf "$folder/%h:")$(find . -name libgmp.so.10 -printf "$folder/%h")
find usr/bin usr/lib/avr/bin usr/lib/gcc -type f -perm -u+x | while read -r program; do
    loader=$(patchelf --print-interpreter "$program" 2>/dev/null) || continue
    case $loader in "$folder"/*) continue ;; esac # a second name of the same file
    patchelf --set-interpreter "${libraries%%:*}/${loader##*/}" --force-rpath --set-rpath "$libraries" "$program"
done
mv -T "$work/root" "$folder" 2>/dev/null || [ -d "$folder" ] # another clone may have been quicker
