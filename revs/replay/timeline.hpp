// A session's moments by number, for replays. It is outside the state, and believes only what the
// state's ReplayIndex vouches for: so after any load or rollback it holds what led up to that
// state, or starts again there.
#pragma once

#include <vector>

#include "revs/model/scene.hpp"
#include "revs/replay/replay_index.hpp"

namespace revs {

class Timeline {
 public:
  /// An hour. After that the oldest are dropped.
  static constexpr u32 kMostSnapshots = 3600 * Snapshot::kPerSecond;
  static_assert(kMostSnapshots * sizeof(Snapshot) + sizeof(Circuit) < 8 << 20);

  /// Room is reserved at once, but touched only as it is filled.
  Timeline() { snapshots_.reserve(kMostSnapshots); }

  /// After every frame.
  void follow(const ReplayIndex& replay_index, const Race& race);

  /// Whether it has the reel's last moment, and so every one from first() to that.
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
  u32 base_ = 0;                     // the number that its first place was given
  u32 first_ = 0;
  u32 end_ = 0;
  Circuit circuit_;
  Artwork artwork_;
  std::array<DriverName, kDrivers> names_{};
};

}  // namespace revs
