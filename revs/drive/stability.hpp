// Keeps the car within its tyres. It knows the car, and nothing of the road.
#pragma once

#include "revs/model/grip.hpp"
#include "revs/model/tick.hpp"

namespace revs {

class Stability {
 public:
  Stability(const CarState& car, u16 yaw);

  /// As a Speed is counted. Negative when the car is rolling backwards.
  int forwards() const { return forwards_; }
  /// The tightest path that the tyres hold at this speed, or that `most` reaches.
  Bend tightest(Lock most = kFullLock) const;
  /// The lock that sets the car on a path, which is opposite lock if the tail is sliding out.
  Lock lock_for(Bend path) const;
  bool tail_slides() const { return tail_slip() != 0; }
  /// It is too far round for any lock to catch.
  bool spins() const;
  /// No more than the tyres can take while they also hold the car on a path.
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
