# How scripts/matrix builds and runs for each target. Their packages are in packages.txt.
# shellcheck shell=bash disable=SC2034,SC2154

readonly all_targets=(native clang gcc7 aarch64 armhf armv7ve armel mipsel powerpc windows wasm
  macos ctr clone)
readonly downloads=${XDG_CACHE_HOME:-$HOME/.cache}/revs-libretro

# emulated TRIPLET QEMU
emulated() {
  tools=$1-
  cxx=$1-g++
  launcher=("$2" -L "/usr/$1")
}

# install_from_conda FOLDER PACKAGE...: for what Debian 12 lacks.
install_from_conda() {
  [[ ! -d $downloads/$1/bin ]] || return 0
  is_present micromamba || die "$target needs conda-forge's $2, and so micromamba"
  micromamba create --quiet --yes --prefix "$downloads/$1" --override-channels \
    --channel conda-forge "${@:2}"
}

# Sets the variables below, from $target and $folder.
describe_target() {
  platform=unix
  cxx=g++
  tools= # the prefix of ar, strip and the rest
  flags=
  variables=() # for the Makefile
  objects=$folder/obj
  core=$folder/revs_libretro.so
  runner=$folder/revs-portable
  runner_flags=
  launcher=(env)
  runs=true # or else it is only compiled
  vector_store= # a pattern for objdump's listing, which leaves out stores to the stack pointer
  local -r sse2_store='mov(up|ap|dq)[a-z] +%xmm[0-9]+,[^%]*\(%r([^s]|si)'
  local -r neon64_store='st(r|ur|p)\s+q[0-9]+.*\[x|st1\s+\{v'
  case $(uname -m) in
    x86_64) vector_store=$sse2_store ;;
    aarch64) vector_store=$neon64_store ;;
  esac

  case $target in
    native) objects=obj ;; # shared with scripts/test
    clang) cxx=clang++ ;;
    gcc7)
      cxx=$downloads/gcc7/bin/x86_64-conda-linux-gnu-g++
      flags=-Wno-strict-overflow # notes on its own optimisations, which GCC 8 dropped
      install_from_conda gcc7 gxx_linux-64=7.5 sysroot_linux-64=2.17
      ;;
    aarch64)
      emulated aarch64-linux-gnu qemu-aarch64
      platform='unix arm64'
      vector_store=$neon64_store
      ;;
    armhf | armv7ve) # the second can divide, as the Cortex-A7 and later can
      emulated arm-linux-gnueabihf qemu-arm
      platform=armv7-neon-hardfloat
      if [[ $target == armv7ve ]]; then platform=miyoomini; fi
      vector_store='vst1\.[0-9]+\s+\{d[0-9]+-d[0-9]+\}, \[(r|ip|lr|sl|fp)'
      ;;
    armel)
      emulated arm-linux-gnueabi qemu-arm
      platform=miyoo
      vector_store=
      ;;
    mipsel)
      emulated mipsel-linux-gnu qemu-mipsel
      platform=gcw0
      vector_store=
      ;;
    ctr)
      platform=ctr
      tools=arm-none-eabi-
      cxx=${tools}g++
      flags='-Wno-psabi -isystem tests/portable/newlib' # psabi: an ABI change in GCC 7
      core=$folder/core.a
      runs=false
      ;;
    macos)
      install_from_conda zig zig=0.13
      platform=osx
      cxx="$downloads/zig/bin/zig c++ -target aarch64-macos"
      variables=(SHARED=-dynamiclib) # Zig's linker lacks Apple's -exported_symbol
      core=$folder/revs_libretro.dylib
      runs=false
      ;;
    powerpc)
      emulated powerpc-linux-gnu qemu-ppc
      platform=some-unknown-name
      flags=-Wno-psabi # how vectors are passed, though none leaves its file
      vector_store=
      ;;
    windows)
      platform=win
      tools=x86_64-w64-mingw32-
      cxx=${tools}g++-posix
      core=$folder/revs_libretro.dll
      runner+=.exe
      runner_flags=-static
      mkdir -p "$downloads"
      launcher=(env WINEPREFIX="$downloads/wine" WINEDEBUG=-all
        'WINEDLLOVERRIDES=mscoree,mshtml=' wine)
      vector_store=$sse2_store
      ;;
    wasm)
      platform=emscripten
      tools=em
      cxx=em++
      core=$folder/core.a
      runner+=.js
      runner_flags='-sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME -sWASM_ASYNC_COMPILATION=0'
      launcher=(node)
      vector_store=
      # Debian's Emscripten finds its modules there, whichever Node runs it.
      export NODE_PATH=/usr/share/nodejs
      ;;
  esac
}
