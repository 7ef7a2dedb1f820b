#include "revs/race/survey.hpp"

namespace revs {

void Survey::follow(const Seat& seat) {
  const Game& game = seat.game();
  if (!game.has_unpacked() || circuit_.checksum() == game.track_checksum()) return;
  circuit_.identify(game.circuit(), game.track_checksum());
  artwork_ = read_artwork(seat.machine());
  surveyor_.begin(seat.machine(), circuit_);
  line_step_ = 0;
}

void Survey::advance(int steps) {
  for (; steps > 0 && !done(); --steps) {
    if (surveyor_.done()) {
      racing_line_.lay_step(circuit_, line_step_++);
    } else {
      surveyor_.advance(circuit_);
    }
  }
}

const Circuit& Survey::circuit() {
  while (!surveyor_.done()) advance(1);
  return circuit_;
}

const RacingLine& Survey::racing_line() {
  while (!done()) advance(1);
  return racing_line_;
}

}  // namespace revs
