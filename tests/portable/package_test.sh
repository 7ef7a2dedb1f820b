#!/usr/bin/env bash
# package_test.sh BUILD_FOLDER: the packages' layouts, with this build in place of each library.
# systems_test.sh runs the launchers.
set -euo pipefail
build=$(realpath "$1")
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/../../scripts/lib/common.sh"
# shellcheck source=scripts/lib/layouts.sh
source "$root/scripts/lib/layouts.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
manifest=$scratch/manifest
card=$scratch/card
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

if grep -r minarch_cpu_speed minui; then die "MinUI's clock is the player's to choose"; fi
