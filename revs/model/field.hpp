// The race at one moment, for the remastered view and its sound: every car, seen from outside.
#pragma once

#include <array>
#include <optional>

#include "revs/model/help.hpp"
#include "revs/model/lap.hpp"
#include "revs/model/outlook.hpp"
#include "revs/model/racing_line.hpp"
#include "revs/model/trace.hpp"
#include "revs/model/track_id.hpp"
#include "revs/model/trail.hpp"

namespace revs {

/// A car that a person drives, or once drove, is placed freely, and not by the road.
struct FreeCar {
  Vector eye;
  u16 yaw = 0;
  i32 yaw_rate = 0;  // in a tick
  Lock steering;
  Revs revs;
  i32 lift = 0;                  // CarState::lift, in 256ths
  const Trail* trail = nullptr;  // a ghost has none
  int time = 0;                  // since its latest tick, in 256ths of one
};

struct Runner {
  Car::Kind kind = Car::Kind::kRival;
  int driver = 0;
  CarPlace place;  // of a rival's rear wing; of the road that is nearest to any other
  i32 drift = 0;   // a rival's change of place.across in a tick
  Speed speed;
  std::optional<FreeCar> free{};
};

struct Field {
  const Circuit& circuit;
  const Artwork& artwork;
  const Tick& tick;  // the watched player's latest
  Cycles now = 0;
  Cycles tick_length = 1;

  std::array<DriverName, kDrivers> names{};
  Hundredths last_lap = Timing::kNoTime;
  std::optional<Hundredths> lost_to_ghost{};
  std::optional<int> since_crash{};  // in 256ths of a tick, while the car is in the fence
  const RacingLine* line = nullptr;  // the demonstration has none
  const Trace* trace = nullptr;      // of the lap whose sectors are shown
  Aiding aiding{};
  Advice advice = Advice::kNone;

  std::size_t runner_count = 0;
  std::array<Runner, kDrivers + 1> runner_list{};

  void add(const Runner& runner) { runner_list[runner_count++] = runner; }
  /// The watched car is the first.
  Span<const Runner> runners() const { return {runner_list.data(), runner_count}; }
  const Runner& watched() const { return runner_list[0]; }
};

}  // namespace revs
