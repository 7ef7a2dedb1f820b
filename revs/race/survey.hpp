// What is known of the track that a game has loaded. Reading it takes as long as ten frames of a
// race, so it is done a step at a time while the game shows its menus.
#pragma once

#include "revs/game/seat.hpp"
#include "revs/game/surveyor.hpp"
#include "revs/model/racing_line.hpp"

namespace revs {

class Survey {
 public:
  explicit Survey(const Seat& seat) : surveyor_(seat.machine()) {}

  /// Begins again if the seat has unpacked another track.
  void follow(const Seat& seat);
  /// Each step costs a third to a half of a frame in a race.
  void advance(int steps);
  bool done() const { return surveyor_.done() && line_stage_ == RacingLine::kStages; }

  // The first two take whatever steps are left, so nobody can tell how far it had got.
  const Circuit& circuit();
  const RacingLine& racing_line();
  const Artwork& artwork() const { return artwork_; }

 private:
  Surveyor surveyor_;
  int line_stage_ = RacingLine::kStages;
  Circuit circuit_;
  RacingLine racing_line_;
  Artwork artwork_;
};

}  // namespace revs
