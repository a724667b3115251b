#!/bin/sh
# arduboy_package.sh IMAGE PICTURE VERSION PACKAGE: the zip that uploaders take.
set -eu
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

cp "$1" "$folder/fiammiferi.hex"
cp "$2" "$folder/cart.png"
cat >"$folder/info.json" <<END
{
  "schemaVersion": 4,
  "title": "Fiammiferi",
  "author": "The Fiammiferi project",
  "version": "$3",
  "description": "The matchstick game (Nim), with lessons that teach you to win.",
  "binaries": [{"title": "Fiammiferi", "filename": "fiammiferi.hex", "device": "Arduboy"}]
}
END
# The same bytes from every build.
chmod 644 "$folder"/*
TZ=UTC touch -t 200101010000 "$folder"/*
(cd "$folder" && TZ=UTC zip -qX package.zip info.json fiammiferi.hex cart.png)
cp "$folder/package.zip" "$4"
