// The circuits of tracks that are not being played. They are no part of the state.
#pragma once

#include <memory>
#include <vector>

#include "revs/disc/content.hpp"
#include "revs/replay/demonstration.hpp"

namespace revs {

class Preview {
 public:
  /// It forgets the oldest to keep no more than this.
  static constexpr std::size_t kMostTracks = 7;

  /// Runs the game as far as its survey, unless it has before. Nothing if the game would not
  /// unpack. It is valid until the next call.
  std::optional<Venue> of(const Content& content, const TrackFile& track);
  /// Null unless it has that circuit already.
  const Circuit* find(u32 checksum) const;

 private:
  struct Known {
    u32 track_checksum;
    bool unpacked;
    Circuit circuit;
    Artwork artwork;
  };

  static std::unique_ptr<Known> survey(const Content& content, const TrackFile& track);

  std::vector<std::unique_ptr<Known>> known_;
};

}  // namespace revs
