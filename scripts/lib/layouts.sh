# What goes in each package. docs/install.md says where each is unpacked, and why it is laid out so.
# A layout fills the current folder. The caller provides `library TARGET`, which prints a path.
# shellcheck shell=bash disable=SC2034,SC2154

readonly all_packages=(muos batocera rocknix arkos onion minui linux windows)
readonly info=$root/info/revs_libretro.info
readonly seed_options=$root/packaging/common/seed_options.sh

# put SOURCE DESTINATION: a destination that ends in a slash is a folder.
put() {
  mkdir -p "$(dirname "$2.")"
  cp "$1" "$2"
}

# write_options FILE ASPECT LINES [DETAIL], in RetroArch's form. A package sets only what suits
# the screen, and leaves everything else to the core's defaults.
write_options() {
  mkdir -p "$(dirname "$1")"
  printf 'revs_%s = "%s"\n' aspect "$2" resolution "$3" detail "${4:-medium}" >"$1"
}

# put_core TARGET FOLDER OPTIONS_FILE. It notes the three, for the checks.
put_core() {
  put "$(library "$1")" "$2/"
  printf '%s\t%s\t%s\n' "$1" "$2" "$3" >>"$manifest"
}

# Each version of muOS skips the top-level folders that it does not know, so the task has its own
# copy of Revs.json. pickles.ini holds the same options in the form of muOS's own frontend.
lay_muos() {
  write_options emulator/revs/Revs.opt 4:3 480
  { echo '[options]' && read_options emulator/revs/Revs.opt; } >emulator/revs/pickles.ini
  put_core aarch64 core emulator/revs/Revs.opt
  put "$seed_options" emulator/revs/
  put "$root/packaging/muos/Revs.json" emulator/revs/
  put "$info" emulator/retroarch/info/
  put "$root/packaging/muos/global.ini" assign/Revs/
  put "$root/packaging/muos/revs.ini" assign/Revs/
  put "$root/packaging/muos/Revs.json" manifest/core/Computer/
  put "$root/packaging/muos/register.sh" 'task/Revs/Register Revs.sh'
}

# The folders have the names that `uname -m` gives.
lay_batocera() {
  local row target machine screen
  for row in 'aarch64 aarch64 4:3 480' 'armhf armv7l 4:3 240' 'native x86_64 16:9 1080 high'; do
    read -r target machine screen <<<"$row"
    # shellcheck disable=SC2086
    write_options "system/revs/$machine/Revs.opt" $screen
    put_core "$target" "system/revs/$machine" "system/revs/$machine/Revs.opt"
  done
  put "$info" system/revs/
  put "$seed_options" system/revs/
  put "$root/packaging/batocera/launch.sh" system/revs/
  put "$root/packaging/batocera/es_systems_revs.cfg" system/configs/emulationstation/
  mkdir -p roms/revs
}

lay_rocknix() {
  write_options .config/revs/Revs.opt 4:3 480
  put_core aarch64 cores .config/revs/Revs.opt
  put "$info" cores/
  put "$seed_options" .config/revs/
  put "$root/packaging/rocknix/launch.sh" .config/revs/
  put "$root/packaging/rocknix/es_systems_revs.cfg" .config/emulationstation/
  mkdir -p roms/revs
}

lay_arkos() {
  write_options ports/revs/core/Revs.opt 4:3 480
  put_core aarch64 ports/revs/core ports/revs/core/Revs.opt
  put "$info" ports/revs/core/
  put "$seed_options" ports/revs/core/
  put "$root/packaging/arkos/Revs.sh" ports/
}

# A Cortex-A7 draws half the screen's lines, which then double exactly.
lay_onion() {
  write_options Emu/REVS/Revs.opt 4:3 240
  put_core armv7ve Emu/REVS Emu/REVS/Revs.opt
  put "$info" Emu/REVS/
  put "$seed_options" Emu/REVS/
  put "$root/packaging/onion/config.json" Emu/REVS/
  put "$root/packaging/onion/launch.sh" Emu/REVS/
  mkdir -p Roms/REVS
}

# write_minarch_options FILE ASPECT LINES. MinUI saves a player's options elsewhere, and reads them
# after these. The clock is left alone, as some devices are unstable at the highest one.
write_minarch_options() {
  write_options "$@"
  sed -i -e 's/"//g' -e '1i minarch_screen_scaling = Aspect' "$1"
}

# A platform, its build and its screen; then the screens of its other devices.
lay_minui() {
  local platform target aspect lines others other pak
  while read -r platform target aspect lines others; do
    pak=Emus/$platform/REVS.pak
    write_minarch_options "$pak/default.cfg" "$aspect" "$lines"
    for other in $others; do
      write_minarch_options "$pak/default-${other%=*}.cfg" "${other#*=}" "$lines"
    done
    put_core "$target" "$pak" "$pak/default.cfg"
    put "$root/packaging/minui/launch.sh" "$pak/"
  done <<'END'
miyoomini    armv7ve  4:3   240
my282        armv7ve  4:3   240
trimuismart  armv7ve  4:3   240
rg35xxplus   armv7ve  4:3   480  wide=3:2 cube=1:1 hdmi=16:9
magicmini    aarch64  4:3   480
my355        aarch64  4:3   480
rgb30        aarch64  1:1   720
zero28       aarch64  4:3   480
tg5040       aarch64  16:9  480  brick=4:3 brickpro=4:3
tg5050       aarch64  16:9  720
END
  mkdir -p 'Roms/Revs (REVS)'
}

# lay_plain TARGET: RetroArch's own folders, and the manual. The options are in a folder that
# RetroArch does not read, so that unpacking the zip over RetroArch cannot replace a player's own.
lay_plain() {
  write_options options/Revs.opt 16:9 1080 high
  put_core "$1" cores options/Revs.opt
  put "$info" info/
  mkdir manual
  cp -R "$root"/{README.md,CHANGELOG.md,LICENSE,docs} manual/
}

lay_linux() { lay_plain native; }
lay_windows() { lay_plain windows; }

# lay PACKAGE. A card's root is shared with everything else on it, so the licence goes by the core.
lay() {
  local folder
  : >"$manifest"
  "lay_$1"
  while IFS=$'\t' read -r _ folder _; do
    cp "$root/LICENSE" "$folder/revs_libretro.txt"
  done <"$manifest"
}

# Prints an options file as KEY=VALUE lines.
read_options() { sed -nE 's/^(revs_[a-z_]+) = "?([^"]*)"?$/\1=\2/p' "$1"; }
