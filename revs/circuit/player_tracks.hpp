// The circuits that this player has and others may not: their .track files, and the numbered
// circuits that they have kept. None of this is in a save state; see track_shelf.hpp.
#pragma once

#include <vector>

#include "revs/circuit/track_file.hpp"

namespace revs {

class PlayerTracks {
 public:
  static constexpr std::size_t kMostFiles = 250;
  static constexpr std::size_t kMostKept = 100;

  /// A file that holds the same circuit as an earlier one is ignored. Returns false if there are
  /// already kMostFiles.
  bool add_file(TrackFile track);
  /// Makes the kept circuits these, and generates any that are new.
  void set_kept(Span<const u32> numbers);

  Span<const TrackFile> files() const { return files_; }
  Span<const TrackFile> kept() const { return kept_; }

  /// The circuit to start with, because it was loaded as the content.
  CircuitId featured = CircuitId::kNone;

 private:
  std::vector<TrackFile> files_;
  std::vector<TrackFile> kept_;
};

}  // namespace revs
