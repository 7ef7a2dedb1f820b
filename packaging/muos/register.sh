#!/bin/sh
# Tells muOS that a folder named Revs is for this core.
set -e
entry=/run/muos/storage/info/manifest/core/Computer/Revs.json

# muOS 2606 keeps all its systems in one file, or in the user's copy of it.
for list in /opt/muos/share/info/manifest/core.json /run/muos/storage/info/manifest/core.json; do
  [ -f "$list" ] || continue
  jq --slurpfile revs "$entry" '.Revs = $revs[0]' "$list" >"$list.new"
  mv "$list.new" "$list"
done
/opt/muos/script/system/assign.sh
echo "Discs in a folder named Revs now start with the Revs core."
