#!/usr/bin/env bash
# Without the tests, CMake looks for no library that the targets asked for can do without.
set -euo pipefail
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# configure NAME OPTION...: lists the targets in NAME.txt.
configure() {
  cmake -S . -B "$scratch/$1" -G Ninja -DREVS_TESTS=OFF "${@:2}" >/dev/null
  ninja -C "$scratch/$1" -t targets all >"$scratch/$1.txt"
}

# lacks PATTERN FILE
lacks() { if grep -iE "$1" "$scratch/$2"; then exit 1; fi; }

configure core
grep '^revs_libretro.so:' "$scratch/core.txt"
lacks '^(gtest|rapidcheck|nlohmann|png|xxhash|cli11|eigen|pugixml)' core/CMakeCache.txt

configure tools -DREVS_TOOLS=ON
grep '^revs-headless:' "$scratch/tools.txt"
grep '^revs-drive:' "$scratch/tools.txt"
grep '^revs-circuit:' "$scratch/tools.txt"
lacks '^(gtest|rapidcheck)' tools/CMakeCache.txt
if grep -rE '#include ["<](tests|gtest|gmock|rapidcheck)' tools; then exit 1; fi
