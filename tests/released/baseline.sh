#!/usr/bin/env bash
# Checks or records the cases in baselines/, with the core and tools in a CMake build folder.
#
#   baseline.sh check|record BUILD_FOLDER NAME...
#
# NAME.txt is a revs-headless script, whose first line gives the disc, or "none", and the options.
# NAME.hashes is its baseline, and NAME.ram has hashes of the game's memory on the same frames.
# REVS_CORE and REVS_HEADLESS name another core and runner than the folder's.
set -euo pipefail
if (($# < 3)) || [[ $1 != check && $1 != record ]]; then
  echo "Usage: $0 check|record BUILD_FOLDER NAME..." >&2
  exit 2
fi
action=$1
build=$2
core=${REVS_CORE:-$build/revs_libretro.so}
headless=${REVS_HEADLESS:-$build/revs-headless}
content=${REVS_TEST_CONTENT:-$HOME/.local/share/revs-libretro}
cases=$(dirname "$0")/baselines
readonly period=23 # a prime, so that hashes fall on every phase of the game's tick
readonly skipped=77

system=$(mktemp -d)
trap 'rm -rf "$system"' EXIT

need() {
  [[ -f $1 ]] || { printf '%s: Skipped\nneeds %s\n' "$0" "$1"; exit $skipped; }
}

for name in "${@:3}"; do
  case=$cases/$name
  read -r _ disc settings <"$case.txt"
  read -ra options <<<"$settings"
  read -ra values <<<"${settings//-o /}"
  if [[ $disc == none ]]; then disc=; else disc=$content/discs/$disc && need "$disc"; fi
  rm -rf "$system/revs"
  if [[ $settings == *revs_os=acorn* ]]; then
    for rom in os12 basic2 dfs; do need "$content/roms/$rom.rom"; done
    ln -s "$(realpath "$content/roms")" "$system/revs"
  fi

  run=("$headless" "$core" ${disc:+"$disc"} -s "$case.txt" --system-dir "$system" "${options[@]}"
    --png-dir "$build/released/$name")
  ram=("$build/tests/released/ram-hashes" "$core" "$disc" "$case.txt" "$system" "$period"
    "${values[@]}")
  if [[ $action == record ]]; then
    # No state hashes, as a state's format may grow until its version is released.
    "${run[@]}" --update "$case.hashes" --hash-kinds video,audio --hash-frames "/$period,last" \
      --png "/$((period * 4)),last"
    "${ram[@]}" >"$case.ram"
    echo "Recorded $name; look at its pictures in $build/released/$name"
  else
    "${run[@]}" --check "$case.hashes"
    "${ram[@]}" | diff "$case.ram" - | sed -n '2s/^[<>] \([0-9]*\).*/RAM differs by frame \1/p'
  fi
done
