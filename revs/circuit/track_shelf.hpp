// The track files that a save state carries. With them a state loads where the player's files are
// missing, and netplay peers share one list of circuits, whatever is in their own folders.
#pragma once

#include <array>

#include "revs/circuit/track_file.hpp"

namespace revs {

class TrackShelf {
 public:
  static constexpr u8 kMost = 16;

  /// Every file is given its room here, so that loading a state allocates nothing.
  TrackShelf();

  Span<const TrackFile> tracks() const { return {tracks_.data(), size_}; }
  bool is_full() const { return size_ == kMost; }
  /// Adds a track, unless the shelf is full.
  void carry(const TrackFile& track);
  void remove(CircuitId circuit);
  void clear();

  /// The circuit that NEW CIRCUIT last showed, or null. It is in no list.
  const TrackFile* draft() const { return draft_.number ? &draft_ : nullptr; }
  void set_draft(u32 number);

  /// The circuit to start with, if one was loaded as the content.
  CircuitId featured = CircuitId::kNone;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(featured, size_);
    archive.require(size_ <= kMost);
    if (size_ > kMost) size_ = 0;
    for (int place = 0; place < size_; ++place) serialize_track(archive, tracks_[place]);
    bool has_draft = draft() != nullptr;
    archive(has_draft);
    if (!has_draft) return draft_.number.reset();
    serialize_track(archive, draft_);
  }

 private:
  /// A track's name and number, as a state holds them.
  struct Label {
    explicit Label(const TrackFile& track);
    /// Returns false if the label makes no sense.
    bool give_to(TrackFile& track) const;

    std::array<u8, kMaxTrackNameLength> name{};  // padded with zeros
    u32 number;
  };

  template <class Archive>
  static void serialize_track(Archive& archive, TrackFile& track) {
    Label label(track);
    archive(track.id, track.checksum, label.name, label.number);
    archive.bytes({track.data.data(), kTrackSize});
    if constexpr (Archive::kLoading) archive.require(label.give_to(track));
  }

  std::array<TrackFile, kMost> tracks_;
  u8 size_ = 0;
  TrackFile draft_;
};

}  // namespace revs
