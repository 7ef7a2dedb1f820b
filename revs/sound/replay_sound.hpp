// The listener at a replay's camera. What it hears comes from the Timeline, which is outside the
// state, so it is outside too. It remembers itself at each recent frame instead, so that the sound
// after a rollback is that of a straight run.
#pragma once

#include <vector>

#include "revs/replay/replay_controls.hpp"
#include "revs/sound/listener.hpp"

namespace revs {

class ReplaySound {
 public:
  /// Called after every frame, heard or not. Returns null unless a replay is playing or fading.
  const Listener* advance(const ReplayControls& controls, bool is_showing, const Timeline& timeline,
                          const ReplayIndex& replay_index, std::size_t samples);

 private:
  /// More than any rollback goes back.
  static constexpr u32 kFramesKept = 128;

  struct Kept {
    u32 frame = 0;  // of the replay
    Listener listener;
  };

  Replay replay_;
  std::vector<Kept> kept_ = std::vector<Kept>(kFramesKept);  // a ring
};

}  // namespace revs
