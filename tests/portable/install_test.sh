#!/usr/bin/env bash
# install_test.sh BUILD_FOLDER: what `cmake --install` and CPack deliver plays from elsewhere.
set -euo pipefail
build=$(realpath "$1")
disc=$(realpath -m "${REVS_TEST_CONTENT:-$HOME/.local/share/revs-libretro}/discs/revs-plus.ssd")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

if [[ -f $disc ]]; then
  game=("$disc" -o revs_track=silverstone -o revs_start=practice -o revs_gearbox=automatic)
  printf '%s\n' 'wait 100' 'expect &63 == 0' 'hold pad.r2' 'wait until &63 > 20' >script.txt
else
  echo "There is no $disc, so the test card is played: its first lamp turns from blue to red."
  game=()
  printf '%s\n' 'wait 20' 'expect &7E31 == &84' 'hold pad.left' 'wait until &7E31 == &81' >script.txt
fi

# plays PREFIX
plays() {
  grep -q '^corename = "Revs"' "$1/share/libretro/info/revs_libretro.info"
  "$1/bin/revs-headless" "$(find "$1" -path '*/libretro/revs_libretro.so')" "${game[@]}" -s script.txt
  "$1/bin/revs-circuit" random 1 -o "$1/one.track" >/dev/null
}

cmake --install "$build" --prefix "$scratch/installed" >/dev/null
plays installed

cpack --config "$build/CPackConfig.cmake" -B packages >/dev/null
mkdir unpacked
tar -xf packages/*.tar.gz -C unpacked --strip-components=1
plays unpacked
