#!/bin/sh
# Starts a disc through Batocera's or Knulli's own launcher, which sets up the pads.
set -e
here=$(cd "$(dirname "$0")" && pwd)
build=$here/$(uname -m)
if [ ! -d "$build" ]; then
  echo "This package has no Revs core for $(uname -m)." >&2
  exit 1
fi

# link_into FILE FOLDER. Knulli mounts its cores read-only. Such a folder gets a writable layer in
# memory, through which the system's own files still show, and which lasts until the next boot.
link_into() {
  if ln -sf "$1" "$2/" 2>/dev/null; then return; fi
  layer=$(mktemp -d /tmp/revs.XXXXXX)
  mkdir "$layer/upper" "$layer/work"
  mount -t overlay -o "lowerdir=$2,upperdir=$layer/upper,workdir=$layer/work" overlay "$2"
  ln -sf "$1" "$2/"
}

# The launcher looks only in /usr, which forgets changes at every boot, and RetroArch refuses save
# states for a core that is not listed there.
link_into "$build/revs_libretro.so" /usr/lib/libretro
link_into "$here/revs_libretro.info" /usr/share/libretro/info

# All cores share one file of options.
sh "$here/seed_options.sh" "$build/Revs.opt" \
  "$here/../configs/retroarch/cores/retroarch-core-options.cfg"

# The launcher refuses a system that it has no defaults for.
exec emulatorlauncher "$@" -system ports -emulator libretro -core revs
