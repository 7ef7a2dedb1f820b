#!/bin/sh
# Tells muOS that a folder named Revs is for this core, and gives a new player the screen's options.
set -e
share=/opt/muos/share
storage=/run/muos/storage
here=$share/emulator/revs

# RetroArch is the default for Revs, but a player can also choose Pickles, muOS's own frontend.
sh "$here/seed_options.sh" "$here/Revs.opt" "$share/info/config/Revs/Revs.opt"
sh "$here/seed_options.sh" "$here/pickles.ini" "$storage/save/pickles/coreopt/core/revs.ini"

# muOS 2606 keeps all its systems in one file, or in the user's copy of it.
for list in "$share/info/manifest/core.json" "$storage/info/manifest/core.json"; do
  [ -f "$list" ] || continue
  jq --slurpfile revs "$here/Revs.json" '.Revs = $revs[0]' "$list" >"$list.new"
  mv "$list.new" "$list"
done

# Before muOS had manifests, assign.sh returned 1 after a success. So its status is ignored, and the
# index of folder names that it writes is checked instead.
/opt/muos/script/system/assign.sh || true
index=$share/info/assign/assign.json
if [ -d "$share/info/manifest" ]; then index=$storage/info/manifest/assign.json; fi
if [ "$(jq -r .revs "$index")" != Revs ]; then
  echo "muOS did not register Revs. Assign the Revs core to your folder of discs by hand." >&2
  exit 1
fi
echo "Discs in a folder named Revs now start with the Revs core."
