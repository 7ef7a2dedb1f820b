// The circuit of a track that is not being played, for Home to show. It is no part of the state.
#pragma once

#include <memory>

#include "revs/race/race.hpp"

namespace revs {

class Preview {
 public:
  /// A race that has been run only as far as its survey; null if the game would not unpack. It is
  /// valid until the next call.
  const Race* of(const Content& content, const Track& track);

 private:
  std::unique_ptr<Race> race_;
  std::optional<u32> crc_;  // of the track
};

}  // namespace revs
