// The driving aids' model of the car. Given a path to follow, it finds the steering lock and the
// pedals that keep the car within its tyres' grip. It knows nothing of the road: DrivingAids
// chooses the path, and makes a Stability afresh on each tick.
#pragma once

#include "revs/model/grip.hpp"
#include "revs/model/tick.hpp"

namespace revs {

class Stability {
 public:
  Stability(const CarState& car, u16 yaw);

  /// The speed in the direction that the car points, in a Speed's unit. It is negative when the car
  /// is rolling backwards.
  int forwards() const { return forwards_; }
  /// The tightest path that the tyres hold at this speed, or that `most` reaches.
  Bend tightest(Lock most = kFullLock) const;
  /// The lock that sets the car on a path, which is opposite lock if the tail is sliding out.
  Lock lock_for(Bend path) const;
  bool tail_slides() const { return tail_slip() != 0; }
  /// Whether the car has turned too far from its course for any lock to catch it.
  bool spins() const;
  /// Reduces the pedals to what the tyres can take while they also hold the car on a path.
  Pedals eased(Pedals pedals, Bend path) const;

 private:
  int grip(int wing) const;
  int front_grip() const;
  int rear_grip() const;
  int weight_on_nose() const;
  int rear_sideways() const;
  int tail_slip() const;
  i32 hold() const;

  const CarState& car_;
  int forwards_;
  int sideways_;  // to the right
};

}  // namespace revs
