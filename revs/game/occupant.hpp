// Whoever sits in a seat: what the running game asks of them, and what it tells them.
#pragma once

#include "revs/model/lap.hpp"
#include "revs/model/motion.hpp"
#include "revs/model/settings.hpp"

namespace revs {

class Occupant {
 public:
  /// A game has been started afresh.
  virtual void arrive() = 0;
  /// The first tick of practice, qualifying or a race is about to begin.
  virtual void sit_down() = 0;
  virtual void begin_tick(const CarState& car) = 0;

  /// The game reads the wheel first, and the other controls a little later.
  virtual void steer(const CarState& car, const SeatSettings& settings, Command& command) = 0;
  virtual void drive(const CarState& car, const SeatSettings& settings, Command& command) = 0;

  virtual void feel(const Jolt& jolt) = 0;
  virtual void cross_line(Hundredths since_last, const DriverName& name) = 0;
  /// Once a tick, after any crossing. `assists` are Lap::Assist bits.
  virtual void move(LapDistance lap_distance, u8 assists, const Motion& motion) = 0;
  /// The car has been taken to the start.
  virtual void abandon_lap() = 0;

 protected:
  ~Occupant() = default;
};

}  // namespace revs
