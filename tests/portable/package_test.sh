#!/usr/bin/env bash
# package_test.sh BUILD_FOLDER: the packages' layouts, with this build in place of each library.
# Each launcher script is run against a frontend that only notes its arguments.
set -euo pipefail
build=$(realpath "$1")
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/../../scripts/lib/common.sh"
# shellcheck source=scripts/lib/layouts.sh
source "$root/scripts/lib/layouts.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
manifest=$scratch/manifest
card="$scratch/SD card"
library() { echo "$build/revs_libretro.so"; }

for package in "${all_packages[@]}"; do
  (mkdir -p "$card/$package" && cd "$card/$package" && lay "$package")
done
cd "$card"
find . -name 'es_systems*.cfg' -print0 | xargs -0 xmlstarlet validate --quiet
find . -name '*.json' -print0 | xargs -0 jq empty

# The runner refuses an option or a value that the core lacks.
mapfile -t options < <(find . \( -name Revs.opt -o -name 'default*.cfg' \) -print0 |
  while read -rd '' file; do read_options "$file"; done | sort -u)
((${#options[@]} > 0)) || die "the packages have no options"
for option in "${options[@]}"; do
  [[ $option =~ ^revs_(aspect|resolution|detail)= ]] || die "$option is not about the screen"
  "$build/revs-headless" "$build/revs_libretro.so" -o "$option" --frames 1 >/dev/null
done

for file in {linux,windows}/options/Revs.opt batocera/system/revs/x86_64/Revs.opt; do
  [[ $(read_options "$file" | xargs) == 'revs_aspect=16:9 revs_resolution=1080 revs_detail=high' ]] ||
    die "$file does not suit a desktop"
done
for package in linux windows; do
  cmp "$package/manual/CHANGELOG.md" "$root/CHANGELOG.md"
done

mkdir -p "$scratch/bin" "$scratch/home/.config/retroarch/cores"
printf '#!/bin/sh\nprintf "%%s|" "$@" >"%s"\n' "$scratch/arguments" >"$scratch/bin/retroarch"
chmod +x "$scratch/bin/retroarch"
cp "$scratch/bin/retroarch" "$scratch/bin/minarch.elf"
cp "$scratch/bin/retroarch" onion/RetroArch/
export PATH=$scratch/bin:$PATH HOME=$scratch/home
export BIOS_PATH=$HOME SAVES_PATH=$HOME USERDATA_PATH=$HOME LOGS_PATH=$HOME

# passes ARGUMENTS COMMAND...
passes() {
  "${@:2}"
  [[ $(<"$scratch/arguments") == "$1" ]] || die "$2 passed $(<"$scratch/arguments"), not $1"
}

pak=$card/minui/Emus/tg5040/REVS.pak
passes "$pak/revs_libretro.so|/My Revs.ssd|" "$pak/launch.sh" '/My Revs.ssd'
passes '-v|-L|.retroarch/cores/revs_libretro.so|/My Revs.ssd|' onion/Emu/REVS/launch.sh '/My Revs.ssd'

config=$HOME/.config/retroarch
core=$config/cores/revs_libretro.so
printf 'other_core = "1"' >"$config/retroarch-core-options.cfg"
passes "-L|$core|" arkos/ports/Revs.sh
sed -i 's/"480"/"240"/' "$config/retroarch-core-options.cfg"
touch arkos/ports/revs/{._A.ssd,'MY REVS.SSD'}
passes "-L|$core|$card/arkos/ports/revs/MY REVS.SSD|" arkos/ports/Revs.sh
cmp "$core" "$build/revs_libretro.so"
[[ $(grep -E '^(other_core|revs_resolution)' "$config/retroarch-core-options.cfg") == \
  $'other_core = "1"\nrevs_resolution = "240"' ]] || die "ArkOS's options were not kept"
