#include "revs/drive/gearbox.hpp"

#include <algorithm>

namespace revs {
namespace {

// The engine's torque peaks at a rev count of 83, and falls steeply beyond 92.
constexpr Revs kChangeUpRevs = {100};
constexpr Revs kChangeDownRevs = {66};
constexpr Revs kHighestRevsAfterChangingDown = {92};

/// Below this the car counts as stopped.
constexpr Speed kWalkingPace = speed_steps(3);

/// The gear that an automatic gearbox chooses. The player's `tap` of the lever selects only forward
/// or reverse, and only at a standstill.
Gear automatic_gear(int tap, const CarState& car, const Pedals& pedals) {
  const Gear gear = car.gear;
  if (tap != 0 && car.speed < kWalkingPace) return tap < 0 ? Gear::kReverse : Gear::kFirst;
  if (gear == Gear::kNeutral) return pedals.throttle() ? Gear::kFirst : Gear::kNeutral;
  if (gear == Gear::kReverse || car.airborne) return gear;
  if (gear < Gear::kFifth && car.revs_in(gear) > kChangeUpRevs) return gear + 1;
  const Gear lower = gear - 1;
  const bool labouring = gear > Gear::kFirst && car.revs_in(gear) < kChangeDownRevs;
  return labouring && car.revs_in(lower) < kHighestRevsAfterChangingDown ? lower : gear;
}

/// Whether an automatic gearbox holds the clutch down.
bool automatic_clutch(const CarState& car, const Pedals& pedals) {
  const bool too_slow = car.revs_in(car.gear) < kIdleRevs;
  const bool ready = pedals.throttle() && !Gearbox::below_idle(car);
  return (too_slow && !ready) || car.held_on_grid;
}

}  // namespace

void Gearbox::update(bool up_held, bool down_held) {
  if (up_held && !up_held_) queue(1);
  if (down_held && !down_held_) queue(-1);
  up_held_ = up_held;
  down_held_ = down_held;
}

void Gearbox::shift(const CarState& car, bool automatic, Command& command) {
  using Lever = Command::Lever;
  const int tap = take_tap();
  if (automatic) {
    command.gear = automatic_gear(tap, car, command.pedals);
    command.lever = automatic_clutch(car, command.pedals) ? Lever::kHeld : Lever::kReleased;
    return;
  }
  if (car.gear != (tap < 0 ? Gear::kReverse : Gear::kFifth)) command.gear = car.gear + tap;
  if (tap != 0 || up_held_ || down_held_) command.lever = Lever::kHeld;
}

void Gearbox::queue(i8 tap) {
  if (tap_count_ < taps_.size()) taps_[tap_count_++] = tap;
}

int Gearbox::take_tap() {
  if (tap_count_ == 0) return 0;
  const int tap = taps_[0] < 0 ? -1 : 1;
  std::rotate(taps_.begin(), taps_.begin() + 1, taps_.end());
  --tap_count_;
  return tap;
}

}  // namespace revs
