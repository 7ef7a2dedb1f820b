#include "revs/drive/calibration.hpp"

#include <algorithm>
#include <cstdlib>

namespace revs {
namespace {

/// The least movement that counts. It is a turn of 30 degrees on a wheel that has 900 in all.
constexpr int kLeastRange = kFullTravel / 15;

int length_of(const AxisRange& moved) { return moved.full - moved.rest; }

}  // namespace

Axes axes_of(const Pad& pad) {
  const auto trigger = [&pad](i16 travel, Button button) {
    return travel == 0 && pad.held(button) ? i16{kFullTravel} : travel;
  };
  return {pad.left_x,
          pad.left_y,
          pad.right_x,
          pad.right_y,
          trigger(pad.left_trigger, Button::kL2),
          trigger(pad.right_trigger, Button::kR2)};
}

int AxisRange::travel(const Axes& axes) const {
  if (!exists()) return 0;
  const i64 part = i64{axes[axis] - rest} * kFullTravel / (full - rest);
  return static_cast<int>(std::clamp<i64>(part, 0, kFullTravel));
}

// L2 and R2 are left out of the buttons, because a pedal that rests at the far end of a trigger's
// axis would hold one down.
Pad Calibration::apply(const Pad& pad, RestedPedals rested) const {
  const Axes axes = axes_of(pad);
  Pad made;
  made.buttons = pad.buttons & ~(mask(Button::kL2) | mask(Button::kR2));
  made.left_x = static_cast<i16>(ranges[kRight].travel(axes) - ranges[kLeft].travel(axes));
  if (rested.throttle) made.right_trigger = static_cast<i16>(ranges[kThrottle].travel(axes));
  if (rested.brake) made.left_trigger = static_cast<i16>(ranges[kBrake].travel(axes));
  return made;
}

// A wheel that has been unplugged reads 0 on every axis.
void Calibration::note_rest(const Pad& pad, RestedPedals& rested) const {
  const Axes axes = axes_of(pad);
  if (axes == Axes{}) rested = {};
  rested.throttle = rested.throttle || !is_deliberate(ranges[kThrottle].travel(axes));
  rested.brake = rested.brake || !is_deliberate(ranges[kBrake].travel(axes));
}

// An axis serves two controls only if they move it opposite ways: the wheel's, or combined pedals.
bool Calibrator::can_be(int control, const AxisRange& moved) const {
  const AxisRange& left = result_.ranges[Calibration::kLeft];
  const AxisRange& throttle = result_.ranges[Calibration::kThrottle];
  const auto opposes = [&moved](const AxisRange& other) {
    return (length_of(moved) < 0) != (length_of(other) < 0);
  };
  if (control == Calibration::kLeft) return true;
  if (control == Calibration::kRight) return moved.axis == left.axis && opposes(left);
  return moved.axis != left.axis &&
         (!throttle.exists() || moved.axis != throttle.axis || opposes(throttle));
}

bool Calibrator::confirm(const Axes& axes) {
  if (step_ == 0) {
    rest_ = axes;
    ++step_;
    return false;
  }
  const int control = step_ - 1;
  AxisRange best;
  for (std::size_t axis = 0; axis < axes.size(); ++axis) {
    const AxisRange moved = {static_cast<u8>(axis), rest_[axis], axes[axis]};
    if (can_be(control, moved) &&
        std::abs(length_of(moved)) > std::max(std::abs(length_of(best)), kLeastRange))
      best = moved;
  }
  missed_ = !best.exists() && control <= Calibration::kRight;
  if (missed_) return false;
  result_.ranges[control] = best;
  if (control == Calibration::kBrake) return true;
  ++step_;
  return false;
}

}  // namespace revs
