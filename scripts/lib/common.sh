# Shared by the scripts.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
jobs=${REVS_JOBS:-$(getconf _NPROCESSORS_ONLN)}
readonly root jobs
export root jobs

die() {
  echo "$0: $*" >&2
  exit 1
}

# is_present PROGRAM, '<HEADER>' or FOLDER/
is_present() {
  case $1 in
    '<'*)
      printf '#if !__has_include(%s)\n#error\n#endif\n' "$1" |
        "${CXX:-c++}" -E -x c++ -I"${LIBRETRO_INCLUDE_DIR:-/usr/include/libretro-common}" -
      ;;
    */) [[ -d $1 ]] ;;
    *) command -v "$1" ;;
  esac &>/dev/null
}

# install_packages PURPOSE...
install_packages() {
  local package probe missing=() sudo=()
  while read -r package probe _; do
    is_present "$probe" || missing+=("$package")
  done < <(grep -E "^[^# ]+ +[^ ]+ .*\b($(tr ' ' '|' <<<"$*"))\b" "$root/scripts/lib/packages.txt")
  ((${#missing[@]} > 0)) || return 0

  is_present apt-get || die "install your system's form of these Debian packages: ${missing[*]}"
  if ((EUID != 0)); then
    is_present sudo || die "as root, run: apt-get install ${missing[*]}"
    sudo=(sudo)
  fi
  echo "Installing ${missing[*]}"
  # One unreachable source fails the update, though the packages may well come from another.
  "${sudo[@]}" apt-get update || true
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${missing[@]}" ||
    die "could not install ${missing[*]}"
}
