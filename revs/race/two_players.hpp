// The second player's machine. One machine runs the menus; it is copied as the players head for the
// track, and the copy is dropped when both are back.
#pragma once

#include <array>

#include "revs/game/link.hpp"
#include "revs/game/seat.hpp"
#include "revs/race/sound_aligner.hpp"

namespace revs {

class TwoPlayers {
 public:
  /// The second machine needs the same ROMs as the first.
  explicit TwoPlayers(const AcornRoms& roms) : second_(roms) {}

  bool linked() const { return linked_; }
  const Link& link() const { return link_; }
  Seat& second() { return second_; }
  const Seat& second() const { return second_; }

  /// Between frames: makes or drops the copy, if it is time to.
  void update_link(Seat& first);
  void unlink();

  /// Each player's own presses, for their own wing settings.
  void read_pads(const Controls& controls);
  MenuInput& menu_input(int player) { return menu_inputs_[player]; }

  /// Runs both to `end`, or for a field if that is 0. Returns their sounds, of equal length.
  std::array<Span<const i16>, kPlayers> run(Seat& first, Cycles end, const PlaySettings& settings,
                                            emu::Log& log);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(linked_, second_suggestions_);
    if (linked_) archive(second_, link_, menu_inputs_, sounds_);
  }

 private:
  class End;

  bool linked_ = false;
  Suggestions second_suggestions_;
  Seat second_;
  Link link_;
  std::array<MenuInput, kPlayers> menu_inputs_;
  std::array<SoundAligner, kPlayers> sounds_;
};

}  // namespace revs
