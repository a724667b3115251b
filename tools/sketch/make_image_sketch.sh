#!/bin/sh
# make_image_sketch.sh BOARD FOLDER IMAGE_FOLDER...: writes a sketch that holds the
# board's finished images, one for each of these folders of the build.
set -eu
. tools/sketch/fill_in.sh
board=$1 sketch=$2
shift 2
rm -rf "$sketch"
mkdir -p "$sketch/src"

names=
for folder; do
    name=$(tr ' ' _ <"$folder/languages").h
    names="$names $name"
    tools/sketch/image_as_source.sh "$folder/fiammiferi.elf" >"$sketch/src/$name"
done
names=${names# }
fill_in image.ino.in | sed "s/@IMAGES@/$names/; s/@IMAGE@/${names%% *}/" >"$sketch/Fiammiferi.ino"
