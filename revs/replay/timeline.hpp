// Stores the snapshots of a session, by number, for Replay to play back. It is too big to be in a
// save state, so it is checked against the state's ReplayIndex. After any load or rollback, it
// either holds the snapshots that led up to that state, or starts again from there. A replay
// therefore never shows a race that did not happen.
#pragma once

#include <vector>

#include "revs/model/scene.hpp"
#include "revs/replay/replay_index.hpp"

namespace revs {

class Timeline {
 public:
  /// This is an hour of racing. After that the oldest snapshots are dropped.
  static constexpr u32 kMostSnapshots = 3600 * Snapshot::kPerSecond;
  static_assert(kMostSnapshots * sizeof(Snapshot) + sizeof(Circuit) < 8 << 20);

  /// Room is reserved at once, but touched only as it is filled.
  Timeline() { snapshots_.reserve(kMostSnapshots); }

  /// Called after every frame, to store the new snapshot if there is one.
  void follow(const ReplayIndex& replay_index, const Race& race);

  /// Whether this has the recording's latest snapshot, and therefore every one from first() to
  /// that.
  bool matches(const ReplayIndex& replay_index) const {
    return holds(replay_index.length(), replay_index.history_hash());
  }
  u32 first() const { return first_; }
  const Snapshot& operator[](u32 number) const {
    return snapshots_[(number - base_) % kMostSnapshots];
  }

  const Circuit& circuit() const { return circuit_; }
  const Artwork& artwork() const { return artwork_; }
  const std::array<DriverName, kDrivers>& names() const { return names_; }

 private:
  bool holds(u32 length, u32 history_hash) const {
    return length > first_ && length <= end_ && (*this)[length - 1].history_hash == history_hash;
  }

  std::vector<Snapshot> snapshots_;  // a ring
  u32 base_ = 0;  // the number of the first snapshot that was put in snapshots_[0]
  u32 first_ = 0;
  u32 end_ = 0;
  Circuit circuit_;
  Artwork artwork_;
  std::array<DriverName, kDrivers> names_{};
};

}  // namespace revs
