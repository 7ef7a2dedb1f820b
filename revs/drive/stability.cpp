// The game's car is a bicycle. Each axle pushes against its own sideways speed, in proportion, up
// to its grip; and the difference between the two pushes turns the car.
#include "revs/drive/stability.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/model/trig.hpp"

namespace revs {
namespace {

// An axle's sideways speed for each 256 of yaw rate: ApplySpinYaw.
constexpr int kRearArm = 88;
constexpr int kFrontArm = 132;
/// The sideways speed at which an axle uses one unit of grip: ApplyTyreForces.
constexpr int kSlipOfGrip = 8;
/// The yaw rate that 256 of difference in slip adds in a tick: ScaleTyreForces.
constexpr int kTurnOfSlip = 312;
constexpr int kGrassGrip = 25;

/// A segment takes this many ticks at one step of speed.
constexpr int kTicksInSegment = 60;
/// Below this, tyres go where they point.
constexpr int kCrawl = speed_steps(6).count;

/// A skidding tyre keeps 95% of its grip, so to ask for more gains nothing.
constexpr int kUsable = 95;

constexpr i32 rolling_lock(i32 bend) { return bend * (kRearArm + kFrontArm) / kTicksInSegment; }

}  // namespace

Stability::Stability(const CarState& car, u16 yaw)
    : car_(car),
      forwards_((car.velocity[0] * sine(yaw) >> kSineBits) +
                (car.velocity[1] * cosine(yaw) >> kSineBits)),
      sideways_((car.velocity[0] * cosine(yaw) >> kSineBits) -
                (car.velocity[1] * sine(yaw) >> kSineBits)) {}

int Stability::grip(int wing) const {
  return car_.all_on_grass ? kGrassGrip : tyre_grip(car_.speed, wing);
}

// `lift` counts the ticks of braking, and the game moves the weight a tick late.
int Stability::weight_on_nose() const { return car_.lift < 0 ? grip(car_.rear_wing) / 12 : 0; }
int Stability::front_grip() const { return grip(car_.front_wing) + weight_on_nose(); }
int Stability::rear_grip() const { return grip(car_.rear_wing) - weight_on_nose(); }

int Stability::rear_sideways() const { return sideways_ - car_.yaw_rate * kRearArm / 256; }

/// Beyond what the rear tyres can hold.
int Stability::tail_slip() const {
  const int most = rear_grip() * kSlipOfGrip;
  return rear_sideways() - std::clamp(rear_sideways(), -most, most);
}

bool Stability::spins() const { return std::abs(sideways_) > std::max(forwards_, kCrawl / 2); }

/// The bend that takes all of the grip.
i32 Stability::hold() const {
  const int quarters = std::max(car_.speed.count / 64, 4);
  return 16 * kHoldOfGrip * std::min(front_grip(), rear_grip()) / (quarters * quarters);
}

Bend Stability::tightest(Lock most) const {
  return {std::min(hold() * kUsable / 100, most.count * kTicksInSegment / (kRearArm + kFrontArm))};
}

Lock Stability::lock_for(Bend path) const {
  const auto within_lock = [](i64 lock) {
    return Lock::of(static_cast<int>(std::clamp<i64>(lock, -kFullLock.count, kFullLock.count)));
  };
  if (forwards_ < kCrawl) return within_lock(rolling_lock(path.count));

  // Turning less than the path does brings the tail back, in about three ticks.
  constexpr int kYawRateOfSlip = 3500;
  const int wanted = path.count * (forwards_ / 16) / (16 * kTicksInSegment) +
                     tail_slip() * kYawRateOfSlip / forwards_;
  const int rear_most = rear_grip() * kSlipOfGrip * kUsable / 100;
  const int front_most = front_grip() * kSlipOfGrip * (kUsable + 3) / 100;
  const int rear_push = std::clamp(-rear_sideways(), -rear_most, rear_most);
  const int front_push =
      std::clamp(rear_push + (wanted - car_.yaw_rate) * 224 / kTurnOfSlip, -front_most, front_most);
  const int front_sideways = sideways_ + car_.yaw_rate * kFrontArm / 256;
  return within_lock(i64{front_sideways + front_push} * 0x10000 / forwards_);
}

// A tyre skids when the greater of its two forces, and half of the lesser, come to its grip.
Pedals Stability::eased(Pedals pedals, Bend path) const {
  const int asked = std::abs(path.count) * 256 / std::max(hold(), 1);
  const int felt = std::abs(rear_sideways()) * 256 / (rear_grip() * kSlipOfGrip);
  const int used = std::min(std::max(asked, felt), 256);
  const int spare = std::min(256 - used / 2, 2 * (256 - used)) * kUsable / 100;

  int most = 255;
  if (pedals.brake()) {
    // To squeal a little is better than to miss the corner.
    if (!spins()) most = std::max(spare, tail_slides() ? 110 : 170);
  } else if (pedals.throttle()) {
    // What full throttle would give, as ApplyEngine has it below the peak.
    const int torque = std::clamp(20 + 2 * car_.revs.count, 100, 186);
    const int push = std::max(car_.gear_ratios[static_cast<int>(car_.gear)] * torque / 326, 1);
    most = std::max(spare * rear_grip() / push, forwards_ < kCrawl ? 90 : 20);
  }
  pedals.travel = emu::low_byte(std::min<int>(pedals.travel, most));
  return pedals;
}

}  // namespace revs
