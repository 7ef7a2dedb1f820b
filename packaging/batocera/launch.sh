#!/bin/sh
# Starts a disc through Batocera's or Knulli's own launcher, which sets up the pads.
set -e
here=$(cd "$(dirname "$0")" && pwd)
build=$here/$(uname -m)
if [ ! -d "$build" ]; then
  echo "This package has no Revs core for $(uname -m)." >&2
  exit 1
fi

# The launcher looks only in /usr, which forgets changes at every boot.
cp "$build/revs_libretro.so" /usr/lib/libretro/
cp "$here/revs_libretro.info" /usr/share/libretro/info/

# All cores share one file of options. The player's own are left alone.
options=$here/../configs/retroarch/cores/retroarch-core-options.cfg
mkdir -p "${options%/*}"
grep -qs '^revs_' "$options" || { echo && cat "$build/Revs.opt"; } >>"$options"

# The launcher refuses a system that it has no defaults for.
exec emulatorlauncher "$@" -system ports -emulator libretro -core revs
