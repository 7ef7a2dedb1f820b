// The ears at a replay's camera. They follow the Timeline, and so are outside the state too.
#pragma once

#include "revs/app/session.hpp"

namespace revs {

class ReplaySound {
 public:
  /// Once for each frame that is heard.
  const Listener& advance(const Session& session, const Timeline& timeline, std::size_t samples);

 private:
  Replay replay_;
  Listener listener_;
};

}  // namespace revs
