#!/usr/bin/env bash
# Checks, shows or records the baselines in this folder, with the core in a CMake build folder.
#
#   baseline.sh check|view|record BUILD_FOLDER NAME...
#
# NAME.script is a revs-headless script. Its first line gives the disc and the options to record
# with. The disc is "stand-in", "none", or one in the test content. NAME.hashes is the baseline.
# Viewing and recording write the pictures and the sound to BUILD_FOLDER/baselines/NAME.
# REVS_CORE names another core than the folder's.
set -euo pipefail

if (($# < 3)) || [[ ! $1 =~ ^(check|view|record)$ ]]; then
  echo "Usage: $0 check|view|record BUILD_FOLDER NAME..." >&2
  exit 2
fi
action=$1
build=$2
content=${REVS_TEST_CONTENT:-$HOME/.local/share/revs-libretro}
readonly frames=/23,last # a prime period, so that hashes fall on every phase of the game's tick
readonly skipped=77

system=$(mktemp -d)
trap 'rm -rf "$system"' EXIT

need() {
  [[ -f $1 ]] || { printf '%s: Skipped\nneeds %s\n' "$0" "$1"; exit $skipped; }
}

for name in "${@:3}"; do
  case=$(dirname "$0")/$name
  output=$build/baselines/$name
  read -r _ disc settings <"$case.script"
  read -ra options <<<"$settings"
  case $disc in
    none) disc= ;;
    stand-in) disc=$build/tests/stand_in/superior.ssd ;;
    *) disc=$content/discs/$disc && need "$disc" ;;
  esac
  rm -rf "$system/revs" "$output"
  if [[ $settings == *revs_os=acorn* ]]; then
    for rom in os12 basic2 dfs; do need "$content/roms/$rom.rom"; done
    ln -s "$(realpath "$content/roms")" "$system/revs"
  fi
  run=("$build/revs-headless" "${REVS_CORE:-$build/revs_libretro.so}" ${disc:+"$disc"}
    -s "$case.script" --system-dir "$system" --png-dir "$output")
  shown=("${options[@]}" --png "$frames" --wav "$output/sound.wav")
  case $action in
    check) "${run[@]}" --check "$case.hashes" ;;
    view) "${run[@]}" "${shown[@]}" ;;
    # No state hashes, as a state's format may grow until its version is released.
    record) "${run[@]}" "${shown[@]}" --update "$case.hashes" --hash-kinds video,audio --hash-frames "$frames" ;;
  esac
  [[ $action == check ]] || echo "The pictures and sound of $name are in $output"
done
