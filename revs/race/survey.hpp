// The Circuit, RacingLine and Artwork of the track that the game has loaded. Working them out takes
// as long as ten frames of a race, so a Survey does it a step at a time while the game shows its
// menus. The results follow from the track alone, so they are not in a save state.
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
  /// Each step takes between a third and a half of the time of a racing frame.
  void advance(int steps);
  bool done() const { return surveyor_.done() && line_step_ == RacingLine::kLayingSteps; }

  // circuit() and racing_line() finish any steps that they need, so their results never depend on
  // how far the survey had got.
  const Circuit& circuit();
  const RacingLine& racing_line();
  const Artwork& artwork() const { return artwork_; }

 private:
  Surveyor surveyor_;
  int line_step_ = RacingLine::kLayingSteps;
  Circuit circuit_;
  RacingLine racing_line_;
  Artwork artwork_;
};

}  // namespace revs
