// The game's car is a bicycle. Each axle pushes against its own sideways speed, in proportion, up
// to its grip; and the difference between the two pushes turns the car.
#include "revs/drive/stability.hpp"

#include <algorithm>
#include <cstdlib>

#include "revs/model/fraction.hpp"
#include "revs/model/trig.hpp"

namespace revs {
namespace {

// Each axle's sideways speed, as a share of the yaw rate. These and the next few constants come
// from the game's routines that their comments name; here, ApplySpinYaw.
constexpr Fraction kRearArm = {88};
constexpr Fraction kFrontArm = {132};
constexpr int kWheelbase = (kRearArm + kFrontArm).parts;
/// The sideways speed at which an axle uses one unit of grip: ApplyTyreForces.
constexpr int kSlipOfGrip = 8;
/// The yaw rate gained in a tick, as a share of the difference in the axles' slip: ScaleTyreForces.
constexpr Fraction kTurnOfSlip = {312};
/// The share of an error in the yaw rate that the steering tries to remove in one tick.
constexpr Fraction kYawCorrection = {224};
constexpr int kGrassGrip = 25;

/// A segment takes this many ticks at one step of speed.
constexpr int kTicksInSegment = 60;
/// Below this, tyres go where they point.
constexpr int kCrawl = speed_steps(6).count;

/// A skidding tyre keeps 95% of its grip, so to ask for more gains nothing.
constexpr int kUsable = 95;

/// The lock that follows a bend if the tyres do not slip at all.
constexpr i32 rolling_lock(i32 bend) { return bend * kWheelbase / kTicksInSegment; }

/// The force that full throttle puts on the rear tyres, in the unit of grip. The torque is a
/// straight line that fits ApplyEngine's curve below its peak.
int full_throttle_force(const CarState& car) {
  constexpr int kLeastTorque = 100;
  constexpr int kPeakTorque = 186;
  constexpr int kGearedTorquePerGrip = 326;
  const int torque = std::clamp(20 + 2 * car.revs.count, kLeastTorque, kPeakTorque);
  return std::max(car.gear_ratios[static_cast<int>(car.gear)] * torque / kGearedTorquePerGrip, 1);
}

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

// The grip that braking moves from the rear tyres to the front. The game moves it a tick late, so
// this goes by `lift`, which is negative once the car has been braking.
int Stability::weight_on_nose() const {
  constexpr int kGripPerUnitMoved = 12;
  return car_.lift < 0 ? grip(car_.rear_wing) / kGripPerUnitMoved : 0;
}
int Stability::front_grip() const { return grip(car_.front_wing) + weight_on_nose(); }
int Stability::rear_grip() const { return grip(car_.rear_wing) - weight_on_nose(); }

int Stability::rear_sideways() const { return sideways_ - kRearArm.of(car_.yaw_rate); }

/// The rear axle's sideways speed beyond what its tyres can hold.
int Stability::tail_slip() const {
  const int most = rear_grip() * kSlipOfGrip;
  return rear_sideways() - std::clamp(rear_sideways(), -most, most);
}

bool Stability::spins() const { return std::abs(sideways_) > std::max(forwards_, kCrawl / 2); }

/// The bend that takes all of the grip.
i32 Stability::hold() const {
  // The speed is counted in quarter steps, whose square is 16 times that of whole steps.
  const int quarters = std::max(car_.speed.count / (kSpeedStep / 4), 4);
  return 16 * kHoldOfGrip * std::min(front_grip(), rear_grip()) / (quarters * quarters);
}

Bend Stability::tightest(Lock most) const {
  return {std::min(hold() * kUsable / 100, most.count * kTicksInSegment / kWheelbase)};
}

Lock Stability::lock_for(Bend path) const {
  const auto within_lock = [](i64 lock) {
    return Lock::of(static_cast<int>(std::clamp<i64>(lock, -kFullLock.count, kFullLock.count)));
  };
  if (forwards_ < kCrawl) return within_lock(rolling_lock(path.count));

  // Aim for the path's yaw rate. If the tail is sliding, turn less than that, which brings it back
  // in about three ticks.
  constexpr int kYawRateOfSlip = 3500;
  const int wanted = path.count * (forwards_ / 16) / (16 * kTicksInSegment) +
                     tail_slip() * kYawRateOfSlip / forwards_;
  // Then find the push from the front tyres that gives that yaw rate, and the lock that gives that
  // push. The front may use a little more of its grip than the rear.
  constexpr int kUsableAtFront = kUsable + 3;
  const int rear_most = rear_grip() * kSlipOfGrip * kUsable / 100;
  const int front_most = front_grip() * kSlipOfGrip * kUsableAtFront / 100;
  const int rear_push = std::clamp(-rear_sideways(), -rear_most, rear_most);
  const int front_push =
      std::clamp(rear_push + (wanted - car_.yaw_rate) * kYawCorrection.parts / kTurnOfSlip.parts,
                 -front_most, front_most);
  const int front_sideways = sideways_ + kFrontArm.of(car_.yaw_rate);
  return within_lock(i64{front_sideways + front_push} * 0x10000 / forwards_);
}

// A tyre skids when the greater of its two forces, and half of the lesser, come to its grip.
Pedals Stability::eased(Pedals pedals, Bend path) const {
  // The share of the grip that cornering takes: as planned, or as the rear tyres have it now.
  const Fraction planned = Fraction::ratio(std::abs(path.count), std::max(hold(), 1));
  const Fraction actual =
      Fraction::ratio(std::abs(rear_sideways()), i64{rear_grip()} * kSlipOfGrip);
  const int used = std::min(std::max(planned, actual), kWhole).parts;
  // What is left over. A whole share is about a pedal's full travel, so it also serves as a travel.
  const int spare = std::min(kWhole.parts - used / 2, 2 * (kWhole.parts - used)) * kUsable / 100;

  // A pedal is never eased below these. To squeal a little is better than to miss the corner.
  constexpr int kLeastBrake = 170;
  constexpr int kLeastBrakeInSlide = 110;
  constexpr int kLeastThrottle = 20;
  constexpr int kLeastThrottleAtCrawl = 90;
  int most = Pedals::kFullThrottle;
  if (pedals.brake()) {
    if (!spins()) most = std::max(spare, tail_slides() ? kLeastBrakeInSlide : kLeastBrake);
  } else if (pedals.throttle()) {
    most = std::max(spare * rear_grip() / full_throttle_force(car_),
                    forwards_ < kCrawl ? kLeastThrottleAtCrawl : kLeastThrottle);
  }
  pedals.travel = emu::low_byte(std::min<int>(pedals.travel, most));
  return pedals;
}

}  // namespace revs
