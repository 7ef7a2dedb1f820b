#!/bin/bash
# Stands in for a system's programs, inside the root that systems_test.sh makes. The name that it is
# run by says which. A frontend writes a report of what it was given in /tmp/report, and the path of
# the file in which it would save options in /tmp/saves_in.
set -euo pipefail

fail() {
  echo "${0##*/}: $*" >&2
  exit 1
}

# after FLAG ARGUMENT... prints the argument that follows the flag.
after() {
  local flag=$1
  while shift && (($# > 1)); do
    if [[ $1 == "$flag" ]]; then echo "$2" && return; fi
  done
  fail "no $flag was given"
}

# run CORE DISC OPTIONS_FILE...: a later file overrides an earlier one, and the last is the player's.
run() {
  local core=$1 disc=$2 file
  shift 2
  [[ -f $core ]] || fail "there is no core at $core"
  [[ -z $disc || -f $disc ]] || fail "there is no disc at $disc"
  {
    echo "core=$(<"$core")"
    echo "disc=${disc##*/}"
    for file in "$@"; do
      if [[ -f $file ]]; then sed -nE 's/^([a-z_]+) ?= ?"?([^"]*)"?$/\1=\2/p' "$file"; fi
    done
  } >/tmp/report
  echo "${*: -1}" >/tmp/saves_in
}

# run_retroarch CORE DISC. Save states need the core among the others, and its info file.
run_retroarch() {
  local name=${1##*/}
  [[ -f $MOCK_CORES/$name ]] || fail "$name is not in $MOCK_CORES"
  [[ -f $MOCK_INFO/${name%.*}.info ]] || fail "the info file is not in $MOCK_INFO"
  run "$1" "$2" "$MOCK_OPTIONS"
}

# Prints the name of each system that this version of muOS would find, after its folder's name.
muos_systems() {
  local list=/opt/muos/share/info/manifest/core.json
  if [[ -f $list ]]; then
    jq -r 'to_entries[] | "\(.value.friendly[]) \(.key)"' "$list"
  elif [[ -d /opt/muos/share/info/manifest ]]; then
    echo "$(jq -r '.friendly[]' /run/muos/storage/info/manifest/core/*/Revs.json) Revs"
  else
    echo "$(sed '1,/^\[friendly]$/d' /opt/muos/share/info/assign/Revs/global.ini) Revs"
  fi
}

echo "$*" >/tmp/arguments
case ${0##*/} in
  retroarch)
    core=$(after -L "$@") disc=${*: -1}
    run_retroarch "$core" "${disc#"$core"}"
    ;;
  emulatorlauncher)
    [[ $(after -system "$@") == ports && $(after -emulator "$@") == libretro ]] || fail "got $*"
    run_retroarch "/usr/lib/libretro/$(after -core "$@")_libretro.so" "$(after -rom "$@")"
    ;;
  runemu.sh)
    [[ $* =~ \ -Prevs\ --core=([^ ]+)\ --emulator=retroarch ]] || fail "got $*"
    run_retroarch "$MOCK_CORES/${BASH_REMATCH[1]}_libretro.so" "$1"
    ;;
  minarch.elf)
    run "$1" "$2" "${1%/*}/default.cfg" "$USERDATA_PATH/REVS-revs/minarch.cfg"
    ;;
  lr-general.sh) run_retroarch "$MOCK_CORES/$1" "$2" ;;
  mu-general.sh)
    options=/run/muos/storage/save/pickles/coreopt/core/${1%_libretro.so}.ini
    [[ $(head -n 1 "$options") == '[options]' ]] || fail "$options has no section for options"
    run "$MOCK_CORES/$1" "$2" "$options"
    ;;
  assign.sh)
    muos_systems | jq -Rn '[inputs | split(" ") | {(.[0]): .[1]}] | add' >"$MOCK_INDEX"
    # The versions from before manifests return 1 even after a success.
    [[ -d /opt/muos/share/info/manifest ]]
    ;;
  uname) echo aarch64 ;;
  *) fail "there is no mock of this program" ;;
esac
