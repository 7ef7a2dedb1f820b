// The answers that the first player gave last time.
#pragma once

#include <array>
#include <optional>

#include "emu/base/checksum.hpp"
#include "revs/game/game.hpp"
#include "revs/model/text_field.hpp"

namespace revs {

/// Every build of a known track shares its records. Others go by their data.
constexpr u32 track_key(TrackId id, u32 crc) {
  return id == TrackId::kUnknown ? crc | 0x100 : static_cast<u32>(id) + 1;
}
constexpr bool is_known_track(u32 key) { return key < 0x100; }
inline u32 track_key(const Track& track) {
  return track_key(track.id, track.id == TrackId::kUnknown ? emu::crc32(track.data) : 0);
}
inline u32 track_key(const Game& game) { return track_key(game.track(), game.track_checksum()); }

struct Wings {
  static constexpr u8 kNotSet = 0xFF;

  u8 rear = kNotSet;
  u8 front = kNotSet;

  bool operator!=(const Wings& other) const { return rear != other.rear || front != other.front; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(rear, front);
  }
};

struct Preferences {
  TextField name;
  std::array<Wings, 7> wings;  // by TrackId
  static_assert(static_cast<int>(TrackId::kUnknown) == 6, "states have room for seven");

  template <class Archive>
  void serialize(Archive& archive) {
    archive(name, wings);
  }
};

/// Answers that were given during a frame.
struct NewAnswers {
  std::optional<TextField> name;
  std::optional<Wings> wings;
  TrackId track = TrackId::kUnknown;
};

/// Suggests the old answers to the game's prompts, and notices new ones. It is saved state, so that
/// peers with different save files stay in step.
class Prompter {
 public:
  /// Once only: a state that has its answers keeps them, whoever loads it.
  void recall(const Preferences& preferences, Game& game);
  bool has_recalled() const { return recalled_; }
  /// Once a frame, while a game is running.
  NewAnswers follow(Game& game);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(recalled_, preferences_, wings_track_);
  }

 private:
  bool recalled_ = false;
  Preferences preferences_;
  u32 wings_track_ = 0;  // the track whose wings are being suggested
};

}  // namespace revs
