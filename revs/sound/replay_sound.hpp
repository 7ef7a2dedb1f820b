// The Listener at a replay's camera. A replay comes from the Timeline, which is not in the save
// state, so this listener is not in it either. Instead a copy is kept for each recent frame, so
// that the sound after a rollback is still that of a straight run.
#pragma once

#include <vector>

#include "revs/replay/replay_controls.hpp"
#include "revs/sound/listener.hpp"

namespace revs {

class ReplaySound {
 public:
  /// Call this after every frame, whether or not the frame is heard. It returns the listener to mix
  /// in, or null if no replay has begun.
  const Listener* advance(const ReplayControls& controls, bool is_showing, const Timeline& timeline,
                          const ReplayIndex& replay_index, std::size_t samples);

 private:
  /// This is more frames than any rollback goes back.
  static constexpr u32 kFramesKept = 128;

  struct Kept {
    u32 frame = 0;  // of the replay
    Listener listener;
  };

  Replay replay_;
  std::vector<Kept> kept_ = std::vector<Kept>(kFramesKept);  // indexed by frame, modulo its size
};

}  // namespace revs
