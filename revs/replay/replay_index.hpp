// The part of a replay recording that is in the save state: its length, a hash of its contents, and
// where its highlights are. The snapshots themselves are too big for a state, and go to a Timeline.
// After a load, the hash tells the Timeline whether the snapshots that it has belong to this
// recording.
#pragma once

#include "revs/replay/snapshot.hpp"

namespace revs {

class ReplayIndex {
 public:
  /// The most snapshots in a recording. This is nine days, and still fits in a Fraction.
  static constexpr u32 kLongest = 0x7F0000;
  /// A point worth jumping to: a player's race position changed, or they crashed. None is noted
  /// after 65,535 snapshots, which is 109 minutes.
  struct Highlight {
    u16 snapshot = 0;
    bool crash = false;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(snapshot, crash);
    }
  };

  /// Called once a frame, and takes a snapshot when one is due. `ran` is false while the race is
  /// paused.
  void follow(const Race& race, bool ran, int refresh);
  /// Ends the recording. It can still be watched until somebody next drives, which starts a new
  /// one.
  void end() { ended_ = true; }

  /// The snapshot that was taken in this frame, or null.
  const Snapshot* new_snapshot() const { return is_new_ ? &latest_ : nullptr; }
  u32 length() const { return length_; }
  u32 history_hash() const { return history_hash_; }
  /// The hash of the recording before this frame's snapshot was added.
  u32 previous_history_hash() const { return previous_history_hash_; }
  bool has_car(int driver) const { return (cars_ >> driver & 1) != 0; }
  bool is_race() const { return session_ == Timing::Session::kRace; }
  Span<const Highlight> highlights() const { return {highlights_.data(), highlight_count_}; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(length_, history_hash_, cars_, session_, ended_, frames_to_wait_, places_, in_fence_);
    archive(highlight_count_);
    for (int i = 0; i < highlight_count_; ++i) archive(highlights_[i]);
    archive.require(length_ <= kLongest);
    if constexpr (Archive::kLoading) is_new_ = false;
  }

 private:
  void note_highlights(const Race& race);

  u32 length_ = 0;
  u32 history_hash_ = 0;
  u32 cars_ = 0;  // a bit for each driver
  Timing::Session session_ = Timing::Session::kPractice;
  bool ended_ = true;
  u8 frames_to_wait_ = 0;
  std::array<RacePosition, kPlayers> places_{};
  std::array<bool, kPlayers> in_fence_{};
  u8 highlight_count_ = 0;
  std::array<Highlight, 255> highlights_{};

  bool is_new_ = false;
  u32 previous_history_hash_ = 0;
  Snapshot latest_;
};

}  // namespace revs
