// Reads a state of version 2, which release 1.1.0 wrote, into a SessionState. A state of
// version 1 comes here too, once state_v1.hpp has put its fields in version 2's order.
#pragma once

#include "emu/state/archive.hpp"
#include "revs/app/session_state.hpp"

namespace revs {

/// What the controls were working, in version 2.
enum class Version2Mode : u8 {
  kCard,
  kTrackMenu,
  kPlay,
  kKeyboard,
  kPause,
  kRecords,
  kFullPause,
  kHome
};

/// `after_body` is the rest of the file, where version 2 kept the KeyEcho.
void read_version_2(emu::Reader& reader, Bytes after_body, SessionState& state);

}  // namespace revs
