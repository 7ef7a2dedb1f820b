#!/bin/sh
# ArkOS has one list of systems, which a package cannot add to, so Revs is a port. It plays the
# first playlist or disc in the folder revs; with none, the core shows its test card.
set -e
here=$(cd "$(dirname "$0")/revs" && pwd)
config=$HOME/.config/retroarch
cp "$here"/core/revs_libretro.* "$config/cores/"

# All cores share one file of options.
sh "$here/core/seed_options.sh" "$here/core/Revs.opt" "$config/retroarch-core-options.cfg"

for extension in m3u ssd dsd zip; do
  disc=$(find "$here" -maxdepth 1 -type f -iname "*.$extension" ! -name '.*' | sort | head -n 1)
  [ -z "$disc" ] || break
done
exec retroarch -L "$config/cores/revs_libretro.so" ${disc:+"$disc"}
