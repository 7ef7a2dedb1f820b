// The notes of the core's own tune, and of the short signals that mark events: a move in a menu,
// the start lights, a lap, a record. jukebox.hpp keeps track of which are playing, and
// note_player.hpp makes their samples.
#pragma once

#include "revs/model/cue.hpp"
#include "revs/model/types.hpp"

namespace revs::sound {

enum class Instrument : u8 {
  kBeep,  // a steady, pure tone
  kBell,  // the same, dying away
  kLead,
  kBass,
  kChord,
  kDrum,
  kSnare,
  kCymbal,
};

struct Note {
  i32 start;   // in milliseconds
  i16 length;  // in milliseconds
  u8 key;      // as MIDI numbers them: 69 is the A of 440 Hz
  Instrument instrument;
  u8 level;  // in percent
};

/// No cue lasts longer than this many milliseconds.
constexpr i32 kLongestCue = 2500;
Span<const Note> notes_of(Cue cue);

/// The tune starts again after this many milliseconds.
constexpr i32 kTuneLength = 16 * 16 * 115;
/// Its notes are in the order that they start.
Span<const Note> tune();

}  // namespace revs::sound
