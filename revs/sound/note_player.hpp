// Makes the samples of a score (score.hpp). A note's sound depends only on how long ago it began,
// so any frame can be made without those before it.
#pragma once

#include "revs/sound/score.hpp"
#include "revs/sound/waves.hpp"

namespace revs::sound {

/// Adds `samples` of these notes to a bus, beginning `time` samples into the score.
void play_notes(Span<const Note> notes, i32 time, int samples, Ramp level, const Waves& waves,
                Bus& bus);

}  // namespace revs::sound
