#!/usr/bin/env bash
# The commands that Makefile.libretro would run, mostly for toolchains that the matrix lacks.
set -euo pipefail
cd "$(dirname "$0")/../.."
status=0

# expect PATTERN ARGUMENT...: the last command matches, with the arguments on the command line and
# with them in the environment.
expect() {
  local make=(make -f Makefile.libretro --dry-run --always-make) command
  for command in "$(env -i PATH="$PATH" "${make[@]}" "${@:2}" 2>&1 | tail -n 1)" \
    "$(env -i PATH="$PATH" "${@:2}" "${make[@]}" 2>&1 | tail -n 1)"; do
    [[ $command =~ $1 ]] && continue
    echo "With ${*:2}, expected /$1/ in: ${command:0:400}"
    status=1
  done
}

readonly so='-shared .*link\.T.* -o revs_libretro\.so '
expect "^g\+\+ .*-O2 -fPIC +$so"
expect "-fPIC +$so" platform=some-new-handheld
expect "-fPIC +$so" 'platform=unix arm64'
expect "-fPIC +$so" 'platform=armv8 neon aarch64'
expect "-mcpu=cortex-a9 +-mfpu=neon +-mfloat-abi=hard .*$so" platform=armv7-cortexa9-neon-hardfloat
expect "-mfpu=neon-vfpv4 .*$so" platform=classic_armv7_a7
expect '^/opt/miyoo/.*g\+\+ .*arm926ej-s' platform=miyoo
expect '^my-g\+\+ .*arm926ej-s' platform=miyoo CXX=my-g++
expect '^ccache /gcc/arm-g\+\+-8 .* -O3 -shared' 'CC=ccache /gcc/arm-gcc-8' 'CFLAGS=-std=c99 -O3' \
  platform=unix
expect '-O2 .* -Os -shared .* -s -o' CXXFLAGS=-Os LDFLAGS=-s
expect '-Og -g' DEBUG=1
expect '-static .*-o revs_libretro\.dll ' platform=win64
expect '-dynamiclib .*-o revs_libretro\.dylib ' platform=osx
expect '-arch arm64 -isysroot sdk .*-o revs_libretro_ios\.dylib ' platform=ios-arm64 IOSSDK=sdk
expect '^ar qcs revs_libretro\.a ' STATIC_LINKING=1
expect '^arm-vita-eabi-ar qcs revs_libretro_vita\.a ' platform=vita
expect '^emar qcs revs_libretro_emscripten\.bc ' platform=emscripten
expect 'needs GCC or Clang' platform=windows_msvc2017_desktop_x64
expect "^arm-linux-g\+\+ .*$so" CROSS_COMPILE=arm-linux-
expect '^mipsel-linux-g\+\+ .*mips32' CROSS_COMPILE=mipsel-linux- platform=gcw0
expect '^arm-none-eabi-ar qcs revs_libretro_ctr\.a ' CROSS_COMPILE=arm-none-eabi- platform=ctr
expect '^my-g\+\+ ' CROSS_COMPILE=arm-linux- CXX=my-g++
expect '^g\+\+ .*-target arm64 ' CROSS_COMPILE=1 platform=osx LIBRETRO_APPLE_PLATFORM=arm64

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
if output=$(env -i PATH="$PATH" make -f Makefile.libretro OBJ_DIR="$scratch" CROSS_COMPILE=none- 2>&1) ||
  [[ $output != *'Cannot run the compiler, none-g++'* ]]; then
  echo "A missing compiler must be an error, but: $output"
  status=1
fi
exit "$status"
