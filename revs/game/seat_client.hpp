// The interface through which a running game asks for its driver's controls, and reports what
// happens to the car. race/player.hpp implements it. It lets this folder call the pad code and the
// aids without depending on them.
#pragma once

#include "revs/model/lap.hpp"
#include "revs/model/motion.hpp"
#include "revs/model/race_cars.hpp"
#include "revs/model/settings.hpp"

namespace revs {

class SeatClient {
 public:
  /// A game has been started afresh.
  virtual void begin_game() = 0;
  /// The first tick of practice, qualifying or a race is about to begin.
  virtual void begin_session() = 0;
  virtual void begin_tick(const CarState& car) = 0;

  /// The game reads the wheel first, and the other controls a little later.
  virtual void steer(const CarState& car, const SeatSettings& settings, Command& command) = 0;
  virtual void drive(const CarState& car, const SeatSettings& settings, Command& command) = 0;

  /// Chooses each rival's speed and line. Returns false if it cannot see the road yet.
  virtual bool drive_rivals(RaceCars& field, const Tick* tick) = 0;
  /// The circuit's ideal lap, given the length of a tick. It is 0 until the road can be seen.
  virtual Hundredths ideal_lap(Cycles tick) const = 0;

  virtual void feel(const Jolt& jolt) = 0;
  virtual void cross_line(Hundredths since_last, const DriverName& name) = 0;
  /// Called once a tick, after any call of cross_line(). `assists` holds Lap::Assist bits.
  virtual void move(LapDistance lap_distance, u8 assists, const Motion& motion) = 0;
  /// The car has been moved, so the lap that was under way does not count.
  virtual void abandon_lap() = 0;

 protected:
  ~SeatClient() = default;
};

}  // namespace revs
