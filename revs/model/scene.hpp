// The race at one moment, from which the enhanced and remastered views draw the world. A scene is
// made from a live race (race/live_scene.hpp), a replay (replay/replay.hpp) or the demonstration,
// and whoever draws it cannot tell which. It refers to its maker's data, so it lasts for one frame.
#pragma once

#include <optional>

#include "revs/model/artwork.hpp"
#include "revs/model/car_history.hpp"
#include "revs/model/fraction.hpp"
#include "revs/model/help.hpp"
#include "revs/model/lap.hpp"
#include "revs/model/lap_telemetry.hpp"
#include "revs/model/racing_line.hpp"
#include "revs/model/skid_marks.hpp"
#include "revs/model/text.hpp"

namespace revs {

enum class CarKind : u8 { kRival, kPlayer, kGhost };

/// The extra detail of a car that the game's physics moves freely: a player's, or the ghost of one.
/// Unlike a rival, which is only ever at a place on the road, such a car can run wide and spin.
struct FreeCar {
  Vector eye;
  u16 yaw = 0;
  i32 yaw_rate = 0;  // the change of yaw in a tick
  Lock steering;
  Revs revs;
  Fraction lift;                          // in the unit of CarState::lift
  const SkidMarks* skid_marks = nullptr;  // a ghost has none
  Fraction since_tick;                    // the time since the car's latest tick, in ticks
  i32 climb = 0;                          // the height that it gains over the length of a segment
  const Tick* tick = nullptr;             // its driver's latest, while they are driving a live race
  Chase chase{};
  Moments moments{};
};

struct SceneCar {
  CarKind kind = CarKind::kRival;
  int driver = 0;
  /// For a rival, this is where its rear wing is, with its changes of lane smoothed. For any other
  /// car it is the nearest point of the road.
  CarPlace place{};
  i32 drift = 0;  // a rival's change of place.across in a tick
  Speed speed{};
  std::optional<FreeCar> free{};
  CarPlace game_place{};  // exactly where a live game has a rival
  int livery = 0;         // Scene::add() and Scene::paint() set this
};

/// Which of the twenty liveries each driver's car has.
using Liveries = std::array<u8, kDrivers>;
constexpr Liveries kUsualLiveries = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,
                                     10, 11, 12, 13, 14, 15, 16, 17, 18, 19};

struct Scene {
  static constexpr std::size_t kMostCars = kDrivers + 1;  // with the ghost

  const Circuit& circuit;
  const Artwork& artwork;
  const Tick& tick;  // the latest tick of the car that the camera follows
  Cycles now = 0;
  Cycles tick_length = 1;
  std::array<DriverName, kDrivers> names{};
  Daylight daylight = Daylight::kCircuitDefault;  // for as long as the player has chosen no other

  Fraction brightness = kWhole;  // less while the picture fades in

  // Only a live race has these.
  Text circuit_name{};
  Camera camera{};         // the watched driver's eye
  CarState earlier_car{};  // as it was a tick before `tick`
  Hundredths last_lap = Timing::kNoTime;
  std::optional<Hundredths> lost_to_ghost{};
  const RacingLine* line = nullptr;
  const LapTelemetry* telemetry = nullptr;  // the lap whose sector times are shown
  const ReferenceLaps* best = nullptr;      // what those sectors are compared with
  AidActivity aid_activity{};
  bool finishing = false;  // the game is driving the other cars to the end of the session

  std::size_t car_count = 0;
  std::array<SceneCar, kMostCars> car_list{};

  Liveries liveries = kUsualLiveries;

  void add(const SceneCar& car) {
    car_list[car_count] = car;
    car_list[car_count++].livery = liveries[car.driver];
  }
  void paint(const Liveries& chosen) {
    liveries = chosen;
    for (SceneCar& car : car_list) car.livery = liveries[car.driver];
  }
  /// The watched car is the first.
  Span<const SceneCar> cars() const { return {car_list.data(), car_count}; }
  const SceneCar& watched() const { return car_list[0]; }
  /// Those of the watched car. A rival has none.
  Moments moments() const { return watched().free ? watched().free->moments : Moments{}; }
  /// The time, for anything that moves by itself. It starts again each hour.
  i32 milliseconds() const {
    return static_cast<i32>(now / kCyclesInAMillisecond % Moments::kLongAgo);
  }
};

}  // namespace revs
