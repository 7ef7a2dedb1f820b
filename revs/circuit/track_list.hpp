// The circuits that can be chosen just now, in the order that every page lists them: the discs',
// the built-in ones, the player's own, and any others that the state carries. It only points to
// their files, so it is made afresh whenever it is needed.
#pragma once

#include <array>
#include <optional>

#include "revs/circuit/player_tracks.hpp"
#include "revs/circuit/track_shelf.hpp"

namespace revs {

class TrackList {
 public:
  static constexpr int kMost = 512;

  /// Without the discs' tracks there is no game, and the list is empty. `own` is null in netplay,
  /// where every peer must have the same list.
  TrackList(Span<const TrackFile> on_discs, const PlayerTracks* own, const TrackShelf& shelf);

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const TrackFile& operator[](int place) const { return *tracks_[place]; }
  std::optional<int> place_of(CircuitId circuit) const;
  /// This also finds the draft. It returns null if there is no such track.
  const TrackFile* find(CircuitId circuit) const;
  const TrackFile* draft() const { return draft_; }

  /// How many of the first tracks are from the discs.
  int on_discs() const { return on_discs_; }
  bool is_on_disc(CircuitId circuit) const { return place_of(circuit).value_or(size_) < on_discs_; }

 private:
  /// Adds each track that is not among the first `compared` of the list.
  void add(Span<const TrackFile> tracks, int compared);

  std::array<const TrackFile*, kMost> tracks_{};
  int size_ = 0;
  int on_discs_ = 0;
  const TrackFile* draft_ = nullptr;
};

}  // namespace revs
