#!/bin/sh
here=$(cd "$(dirname "$0")" && pwd)
cd "$here/../../RetroArch" || exit

# An update of Onion empties this folder, so the package keeps the core beside the launcher. Onion's
# Reset Game and RetroArch's save states need it among the other cores, so it is copied there.
cores=.retroarch/cores
for file in revs_libretro.so revs_libretro.info; do
  cmp -s "$here/$file" "$cores/$file" || cp "$here/$file" "$cores/$file"
done
sh "$here/seed_options.sh" "$here/Revs.opt" ../Saves/CurrentProfile/config/Revs/Revs.opt

# Onion reads the core's name from the next line, which must be the only one with a path to a core.
# It also edits the line to add its own arguments, and finds the place by its text.
HOME=$PWD ./retroarch -v -L .retroarch/cores/revs_libretro.so "$1"
