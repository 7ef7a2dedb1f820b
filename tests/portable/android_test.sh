#!/usr/bin/env bash
# jni/Android.mk is read as the NDK would read it, with nothing in place of the NDK's own makefiles.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/../../scripts/lib/common.sh"

# flags MODE prints the module's compiler flags, which the NDK puts after its own.
flags() {
  # shellcheck disable=SC2016
  make --silent -C "$root/jni" -f Android.mk my-dir=. APP_OPTIM="$1" \
    --eval 'flags: ; @echo $(LOCAL_CFLAGS) $(LOCAL_CPPFLAGS)' flags
}

[[ $(flags release) == *' -O2'* ]] || die "a release is not built with -O2"
[[ $(flags debug) != *' -O'* ]] || die "a debug build is optimised"
