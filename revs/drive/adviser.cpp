#include "revs/drive/adviser.hpp"

#include <algorithm>

namespace revs {
namespace {

/// A hint waits this many ticks, so that someone who knows what to do is never told.
constexpr int kPatience = 28;
// Between these numbers of ticks, the hint gives way to one that says how to open the menu.
constexpr int kMenuFrom = 130;
constexpr int kMenuUntil = 195;

Advice need_of(const CarState& car, const Backdrop& backdrop, const Command& command,
               const SeatSettings& settings) {
  const bool still = car.speed < speed_steps(1);
  if (car.stopping) return Advice::kNone;
  if (!car.engine_runs) {
    const bool would_stall =
        car.gear != Gear::kNeutral && !settings.automatic_gearbox && !settings.automatic_starter;
    if (would_stall) return Advice::kStalledInGear;
    if (command.starter) return Advice::kNone;  // the player is already doing what is needed
    return settings.automatic_starter ? Advice::kStartByThrottle : Advice::kStartByButton;
  }
  if (car.held_on_grid) return Advice::kNone;
  if (car.gear == Gear::kNeutral && !settings.automatic_gearbox &&
      (still || command.pedals.throttle()))
    return Advice::kNeutral;
  if (car.gear == Gear::kReverse) return Advice::kReverse;
  if (backdrop.backwards) return Advice::kWrongWay;
  return still ? Advice::kMenu : Advice::kNone;
}

}  // namespace

void Adviser::watch(const CarState& car, const Backdrop& backdrop, const Command& command,
                    const SeatSettings& settings) {
  const Advice need = need_of(car, backdrop, command, settings);
  ticks_ = need == need_ ? emu::low_byte(std::min(ticks_ + 1, kMenuUntil)) : 0;
  need_ = need;
}

// If a hint has not helped, point to the menu, from which the player can restart.
Advice Adviser::advice() const {
  if (need_ == Advice::kNone || ticks_ < kPatience) return Advice::kNone;
  if (ticks_ >= kMenuFrom && ticks_ < kMenuUntil) return Advice::kMenu;
  return need_ == Advice::kMenu ? Advice::kNone : need_;
}

}  // namespace revs
