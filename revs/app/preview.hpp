// Supplies the circuits of tracks that are not being played, for the maps and the demonstration
// behind the menus. It gets each by starting the game on a spare machine and surveying it. The
// Director owns this cache, which is not part of a save state.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "revs/race/race.hpp"
#include "revs/replay/demonstration.hpp"

namespace revs {

class Preview {
 public:
  Preview();

  /// Does a part of the track's survey, unless it is in the cache. Returns whether it now is.
  bool advance(const Content& content, const TrackFile& track);
  /// Finishes the survey if need be. Returns nothing if the game fails to start with the track. The
  /// result is valid until the next call.
  std::optional<Venue> of(const Content& content, const TrackFile& track);
  /// Takes a copy of a race's circuit, if its survey is done.
  void learn_from(const Race& race);

  /// Returns null unless the circuit is in the cache.
  const Circuit* find(u32 checksum) const;
  /// Returns 0 unless the circuit is in the cache.
  Hundredths ideal_lap(CircuitId circuit) const;

 private:
  /// The cache drops its oldest track to stay within this many.
  static constexpr std::size_t kMostTracks = 4;

  struct Known {
    std::optional<u32> track_checksum;
    bool unpacked = false;
    Circuit circuit;
    Artwork artwork;
    Hundredths ideal_lap;
  };

  const Known* known(u32 checksum) const;
  void add(u32 checksum, const Race& race);

  std::vector<Known> known_;
  std::size_t oldest_ = 0;
  std::unique_ptr<Race> spare_;
  std::optional<u32> surveying_;  // the checksum of the track that the spare machine has
  int frames_run_ = 0;            // by that machine
};

}  // namespace revs
