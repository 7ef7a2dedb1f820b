// Supplies the circuits of tracks that are not being played, for the maps and the demonstration
// behind the menus. It gets each by starting the game on a spare machine and surveying it. The
// Director owns this cache, which is not part of a save state.
#pragma once

#include <memory>
#include <vector>

#include "revs/disc/content.hpp"
#include "revs/replay/demonstration.hpp"

namespace revs {

class Preview {
 public:
  /// The cache drops its oldest track to stay within this many.
  static constexpr std::size_t kMostTracks = 7;

  /// Surveys the track, unless it is in the cache. Returns nothing if the game fails to start with
  /// it. The result is valid until the next call.
  std::optional<Venue> of(const Content& content, const TrackFile& track);
  /// Returns null unless the circuit is in the cache.
  const Circuit* find(u32 checksum) const;
  /// Returns 0 unless the circuit is in the cache.
  Hundredths ideal_lap(CircuitId circuit) const;

 private:
  struct Known {
    u32 track_checksum;
    bool unpacked;
    Circuit circuit;
    Artwork artwork;
    Hundredths ideal_lap;
  };

  static std::unique_ptr<Known> survey(const Content& content, const TrackFile& track);

  std::vector<std::unique_ptr<Known>> known_;
};

}  // namespace revs
