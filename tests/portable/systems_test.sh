#!/usr/bin/env bash
# systems_test.sh SYSTEM installs, starts and upgrades a package in a mock of that system's root.
#
# The root is in memory, in a private mount namespace, so that the launchers run unchanged with
# their absolute paths, and read-only folders are read-only even for the superuser. Each core is a
# line of text that names its version, and mock_frontend.sh stands in for the system's programs.
#
# A system is a set_up function, which describes it with the variables below, and a start function.
#   package        the package that it takes
#   card           the folder that the package is unpacked in
#   discs          the folder for discs
#   screen         the ratio and lines that a new player should get
#   old_core       where version 1.1.0 left its core
#   MOCK_OPTIONS   the file in which the frontend saves options, for 1.1.0 as for this version
#   MOCK_CORES, MOCK_INFO   RetroArch's folders for cores and for info files
# Functions are called by names that are made from the system's, which shellcheck cannot follow.
# shellcheck disable=SC2317
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/../../scripts/lib/common.sh"
# shellcheck source=scripts/lib/layouts.sh
source "$root/scripts/lib/layouts.sh"
readonly system=$1 disc='My Revs.ssd'
export MOCK_OPTIONS MOCK_CORES MOCK_INFO MOCK_INDEX
PATH=$PATH:/usr/sbin:/sbin

skip() {
  printf '%s: Skipped\n%s\n' "${0##*/}" "$1"
  exit 77
}

# Everything is mounted and written on a folder that stays empty outside the namespace.
if (($# == 1)); then
  scratch=$(mktemp -d)
  trap 'rmdir "$scratch"' EXIT
  unshare=(unshare --mount)
  if ((EUID != 0)); then unshare+=(--map-root-user); fi
  "${unshare[@]}" mount -t tmpfs scratch "$scratch" ||
    skip "A private mount namespace is not permitted here."
  "${unshare[@]}" "$0" "$system" "$scratch"
  exit
fi
readonly scratch=$2
readonly manifest=$scratch/manifest
mount -t tmpfs scratch "$scratch"

# The mock root

# mount_read_only SOURCE FOLDER
mount_read_only() {
  mkdir -p "$2"
  mount --bind -o ro "$1" "$2"
}

# The host lends its programs as /bin and /lib, which leaves /usr for the mock to fill.
make_root() {
  local folder
  mock=$(mktemp -d -p "$scratch")
  for folder in /bin /lib /lib64; do
    if [[ -d $folder ]]; then mount_read_only "$folder" "$mock$folder"; fi
  done
  mkdir -p "$mock"/{dev,tmp,usr/bin}
  touch "$mock/dev/null"
  mount --bind /dev/null "$mock/dev/null"
}

inside() { PATH=/usr/bin:/bin "$chroot" "$mock" "$@"; }
chroot=$(command -v chroot)

folders() { mkdir -p "${@/#/$mock}"; }

programs() {
  local program
  for program in "$@"; do put "$root/tests/portable/mock_frontend.sh" "$mock$program"; done
}

# write FILE TEXT
write() {
  folders "${1%/*}"
  printf '%s' "$2" >"$mock$1"
}

# Runs the command in a package's list of systems, as EmulationStation does.
start_emulationstation() {
  local command
  command=$(xmlstarlet select --text --template --value-of //command "$mock$1/es_systems_revs.cfg")
  command=${command//%ROM%/\'$discs/$disc\'}
  command=${command//%SYSTEM%/revs}
  inside sh -c "${command//%CONTROLLERSCONFIG%/-p1index 0}"
  [[ $(<"$mock/tmp/arguments") == *'-p1index 0'* ]] || die "the pads were not passed on"
}

# These two do nothing unless a system has its own. The first runs after a package is unpacked.
finish_install() { :; }
check_more() { :; }

# The systems

# muOS before manifests, which lists its systems in folders of .ini files.
set_up_muos_legacy() {
  package=muos discs=/mnt/mmc/ROMS/Revs screen='4:3 480'
  share=/opt/muos/share storage=/run/muos/storage
  MOCK_CORES=$share/core MOCK_INFO=$share/emulator/retroarch/info
  MOCK_OPTIONS=$share/info/config/Revs/Revs.opt MOCK_INDEX=$share/info/assign/assign.json
  old_core=$MOCK_CORES/revs_libretro.so
  programs /opt/muos/script/{system/assign.sh,launch/{lr,mu}-general.sh}
  # Archive Manager sends each top-level folder to its own place, and skips any other.
  declare -gA sections=([core]=$share [emulator]=$share [task]=$share [assign]=$share/info
    [config]=$share/info)

  unpack() {
    local section
    for section in "${!sections[@]}"; do
      folders "${sections[$section]}"
      if [[ -d $1/$section ]]; then cp -R "$1/$section" "$mock${sections[$section]}"; fi
    done
  }
  finish_install() {
    [[ $(inside "$share/task/Revs/Register Revs.sh") == *'now start'* ]] ||
      die "the task did not confirm that it had registered Revs"
  }
  check_more() {
    rm "$mock$MOCK_INDEX"
    write /opt/muos/script/system/assign.sh $'#!/bin/sh\n'
    if inside "$share/task/Revs/Register Revs.sh" &>/dev/null; then
      die "the task reported a success, though muOS registered nothing"
    fi
  }
}

start_muos_legacy() {
  local entry
  entry=$mock$share/info/assign/$(jq -r .revs "$mock$MOCK_INDEX")/revs.ini
  inside "$(sed -n 's/^exec=//p' "$entry")" "$(sed -n 's/^core=//p' "$entry")" "$discs/$disc"
}

# muOS 2606 has one manifest for all its systems. Its own frontend, Pickles, is played here, to show
# that the options reach a player who has that frontend.
set_up_muos_2606() {
  set_up_muos_legacy
  MOCK_INDEX=$storage/info/manifest/assign.json
  MOCK_OPTIONS=$storage/save/pickles/coreopt/core/revs.ini
  folders "$storage/info/manifest"
  write "$share/info/manifest/core.json" '{"Other": {"friendly": ["other"]}}'
}

start_muos_2606() {
  [[ $(jq -r .other "$mock$MOCK_INDEX") == Other ]] || die "muOS has lost its other systems"
  inside /opt/muos/script/launch/mu-general.sh \
    "$(jq -r '.Revs | .libretro[.default].core' "$mock$share/info/manifest/core.json")" "$discs/$disc"
}

# Later versions have a manifest for each system, and start Pickles unless it names RetroArch.
set_up_muos() {
  set_up_muos_legacy
  MOCK_INDEX=$storage/info/manifest/assign.json
  sections[manifest]=$storage/info
  folders "$share/info/manifest/core"
}

start_muos() {
  local entry launcher=mu-general.sh
  entry=$mock$storage/info/manifest/core/Computer/$(jq -r .revs "$mock$MOCK_INDEX").json
  if [[ $(jq -r .runtime "$entry") == retroarch ]]; then launcher=lr-general.sh; fi
  inside "/opt/muos/script/launch/$launcher" "$(jq -r '.libretro[.default].core' "$entry")" \
    "$discs/$disc"
}

set_up_batocera() {
  package=batocera card=/userdata discs=/userdata/roms/revs screen='4:3 480'
  MOCK_CORES=/usr/lib/libretro MOCK_INFO=/usr/share/libretro/info
  MOCK_OPTIONS=/userdata/system/configs/retroarch/cores/retroarch-core-options.cfg
  old_core=$MOCK_CORES/revs_libretro.so
  programs /usr/bin/{emulatorlauncher,uname}
  folders "$MOCK_INFO"
  write "$MOCK_CORES/other_libretro.so" other
  write "$MOCK_OPTIONS" 'other_core = "1"'
}

start_batocera() {
  start_emulationstation /userdata/system/configs/emulationstation
  [[ -f $mock$MOCK_CORES/other_libretro.so ]] || die "the system's own cores are hidden"
  expect other_core 1
}

set_up_knulli() {
  set_up_batocera
  local layer
  layer=$(mktemp -d -p "$scratch")
  mkdir "$layer"/{lower,upper,work}
  mount -t overlay -o "lowerdir=$layer/lower,upperdir=$layer/upper,workdir=$layer/work" overlay \
    "$layer/lower" || skip "An overlay cannot be mounted here."

  old_core=/userdata/system/revs/aarch64/revs_libretro.so
  mount_read_only "$mock$MOCK_CORES" "$mock$MOCK_CORES"
  if touch "$mock$MOCK_CORES/new" 2>/dev/null; then die "the folder of cores is writable"; fi
  check_more() {
    (($(grep -c "^overlay $mock" /proc/self/mounts) == 1)) || die "each start adds a mount"
  }
}

start_knulli() { start_batocera; }

# ROCKNIX shows /storage/cores among its own cores, and the rest of its root is read-only.
set_up_rocknix() {
  package=rocknix card=/storage discs=/storage/roms/revs screen='4:3 480'
  MOCK_CORES=/tmp/cores MOCK_INFO=/tmp/cores
  MOCK_OPTIONS=/storage/.config/retroarch/config/Revs/Revs.opt
  old_core=/storage/cores/revs_libretro.so
  programs /usr/bin/runemu.sh
  folders /storage/cores /tmp/cores
  mount --bind "$mock/storage/cores" "$mock/tmp/cores"
  mount_read_only "$mock/usr" "$mock/usr"
}

start_rocknix() { start_emulationstation /storage/.config/emulationstation; }

set_up_arkos() {
  package=arkos card=/roms discs=/roms/ports/revs screen='4:3 480'
  MOCK_CORES=/home/ark/.config/retroarch/cores MOCK_INFO=/home/ark/.config/retroarch/cores
  MOCK_OPTIONS=/home/ark/.config/retroarch/retroarch-core-options.cfg
  old_core=$MOCK_CORES/revs_libretro.so
  programs /usr/bin/retroarch
  folders "$MOCK_CORES"
  write "$MOCK_OPTIONS" 'other_core = "1"'
  # macOS leaves such files on a card, and this one sorts before the disc.
  write "$discs/._A.ssd" ''
  check_more() {
    mv "$mock$discs/$disc" "$mock$discs/REVS.SSD"
    start_arkos
    expect disc REVS.SSD
    rm "$mock$discs/REVS.SSD"
    start_arkos
    expect disc ''
  }
}

start_arkos() {
  HOME=/home/ark inside /roms/ports/Revs.sh
  expect other_core 1
}

set_up_onion() {
  package=onion card=/mnt/SDCARD discs=/mnt/SDCARD/Roms/REVS screen='4:3 240'
  MOCK_CORES=$card/RetroArch/.retroarch/cores MOCK_INFO=$card/RetroArch/.retroarch/cores
  MOCK_OPTIONS=$card/Saves/CurrentProfile/config/Revs/Revs.opt
  old_core=$MOCK_CORES/revs_libretro.so
  update_onion
  check_more() {
    local launcher=$mock$card/Emu/REVS/launch.sh
    update_onion
    play
    expect core newer
    expect revs_resolution 720
    # Onion finds the core's name in the launcher, and edits the launcher to reset a game.
    [[ $(grep -o '\.retroarch/cores/[^ ]*' "$launcher") == */revs_libretro.so &&
      $(grep -c '\.retroarch/cores/' "$launcher") == 1 ]] || die "Onion cannot tell the core's name"
    sed -i 's,/retroarch -v,& --appendconfig reset.cfg,' "$launcher"
    play
    [[ $(<"$mock/tmp/arguments") == *reset.cfg* ]] || die "Onion cannot add its arguments"
  }
}

# An update of Onion replaces the whole of RetroArch's folder.
update_onion() {
  rm -rf "$mock$card/RetroArch"
  folders "$MOCK_CORES"
  programs "$card/RetroArch/retroarch"
}

start_onion() { inside "$card/Emu/REVS/launch.sh" "$discs/$disc"; }

set_up_minui() {
  package=minui card=/mnt/SDCARD discs='/mnt/SDCARD/Roms/Revs (REVS)' screen='16:9 480'
  export USERDATA_PATH=$card/.userdata/tg5040 BIOS_PATH=$card/Bios SAVES_PATH=$card/Saves
  export LOGS_PATH=$USERDATA_PATH/logs
  MOCK_OPTIONS=$USERDATA_PATH/REVS-revs/minarch.cfg
  old_core=$card/Emus/tg5040/REVS.pak/revs_libretro.so
  programs /usr/bin/minarch.elf
  folders "$LOGS_PATH"
}

start_minui() { inside "$card/Emus/tg5040/REVS.pak/launch.sh" "$discs/$disc"; }

# The zip is unpacked over a portable RetroArch. Its options are copied as the manual says.
set_up_linux() {
  package=$system card='/Retro Arch' discs=/discs screen='16:9 1080'
  MOCK_CORES=$card/cores MOCK_INFO=$card/info MOCK_OPTIONS=$card/config/Revs/Revs.opt
  old_core=$MOCK_CORES/revs_libretro.so
  programs /usr/bin/retroarch
  finish_install() {
    [[ -f $mock$MOCK_OPTIONS ]] || put "$mock$card/options/Revs.opt" "$mock$MOCK_OPTIONS"
  }
}

start_linux() { inside retroarch -L "$MOCK_CORES/revs_libretro.so" "$discs/$disc"; }
set_up_windows() { set_up_linux; }
start_windows() { start_linux; }

# What a player does

unpack() {
  folders "$card"
  cp -R "$1/." "$mock$card"
}

library() { echo "$scratch/revs_libretro.so"; }

# install_package VERSION. Two versions have different options too, as a real upgrade may.
install_package() {
  local contents=$scratch/$1
  if [[ ! -d $contents ]]; then
    echo "$1" >"$(library)"
    (mkdir "$contents" && cd "$contents" && lay "$package")
    if [[ $1 == newer ]]; then
      find "$contents" \( -name Revs.opt -o -name 'default*.cfg' -o -name pickles.ini \) \
        -exec sed -i -E '/^revs_resolution/s/[0-9]+/360/' {} +
    fi
  fi
  unpack "$contents"
  finish_install
}

new_device() {
  make_root
  "set_up_$system"
  write "$discs/$disc" ''
}

play() {
  rm -f "$mock/tmp/report"
  "start_$system"
  expect disc "$disc"
  [[ $(inside realpath -m "$(<"$mock/tmp/saves_in")") == "$MOCK_OPTIONS" ]] ||
    die "the frontend that started does not use $MOCK_OPTIONS"
}

# expect KEY VALUE checks the frontend's last report.
expect() {
  local value
  value=$(sed -n "s/^$1=//p" "$mock/tmp/report" | tail -n 1)
  [[ $value == "$2" ]] || die "$system: $1 is '$value', not '$2'"
}

# Saves the player's options as the frontend would, in place of any that this core had.
change_options() {
  local file=$mock$MOCK_OPTIONS format='%s = "%s"\n' others=
  case $file in
    *.ini) format='%s=%s\n' others='[options]' ;;
    */minarch.cfg) format='%s = %s\n' ;;
    *) others=$(grep -sv '^revs_' "$file") || true ;;
  esac
  folders "${MOCK_OPTIONS%/*}"
  # shellcheck disable=SC2059
  { echo "$others" && printf "$format" revs_resolution 720 revs_laps 10; } >"$file"
}

# upgrade VERSION
upgrade() {
  install_package "$1"
  play
  expect core "$1"
  expect revs_resolution 720
  expect revs_laps 10
}

echo "A new player gets the screen's options."
new_device
install_package present
play
expect core present
expect revs_aspect "${screen% *}"
expect revs_resolution "${screen#* }"

echo "An upgrade keeps the options that the player has changed."
change_options
upgrade newer
check_more

echo "So does an upgrade from version 1.1.0."
new_device
write "$old_core" 1.1.0
change_options
upgrade present
