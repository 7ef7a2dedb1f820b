// One modern rival's decisions in one tick: first a line, and then a speed. Racecraft
// (racecraft.hpp) makes a RivalDriver for each car in turn. Distances here are in sixteenths of the
// game's unit, which are about 2.4 mm. Speeds are those distances in a tick of about 94 ms, and so
// is any number that is not multiplied by kUnit.
#pragma once

#include "revs/model/list.hpp"
#include "revs/model/race_cars.hpp"
#include "revs/model/racing_line.hpp"

namespace revs {

/// Any car, by the middle of its body.
struct Body {
  static constexpr i32 kLength = 100 * kUnit;
  static constexpr i32 kWidth = 43 * kUnit;

  RaceCar::Role role = RaceCar::Role::kAbsent;
  i32 along = 0;
  i32 across = 0;  // from the right edge
  i32 speed = 0;
  i32 sideways_speed = 0;  // its speed to the left
};
using Bodies = std::array<Body, kDrivers>;

/// What a rival remembers from one tick to the next.
struct RivalIntent {
  i16 lane = 0;  // the distance from the right edge that it is making for
  i16 sideways_speed = 0;
  u8 ticks_defending = 0;
  i16 last_across = 0;  // kept only for a car that is not driven here

  template <class Archive>
  void serialize(Archive& archive) {
    archive(lane, sideways_speed, ticks_defending, last_across);
  }
};

/// The road and the race, from where one rival is.
struct RivalView {
  const RacingLine& line;
  int segment;
  i32 lap_length;
  i32 road_width;
  Hundredths clock;
  u32 seed;
};

class RivalDriver {
 public:
  RivalDriver(int driver, const Bodies& bodies, const RivalView& view, RivalIntent& intent);

  /// Returns the car's new distance from the right edge. `free_speed` is its speed on an empty
  /// road.
  i32 steer(i32 free_speed);
  /// Call this once the car's Body has its new line.
  i32 choose_speed(i32 free_speed) const;

 private:
  struct Neighbour {
    const Body* body;
    i32 lead;  // how far ahead it is
    // The band of road that its middle will sweep in the next few ticks.
    i32 right;
    i32 left;
    i32 room;  // the sideways distance to keep from that band
    bool is_person;

    /// The distance from a line to the band, which is negative inside it.
    i32 distance_from(i32 across) const { return std::max(right - across, across - left); }
  };

  void find_free_road();
  i32 preferred_line();
  i32 choose_lane(i32 preferred, i32 free_speed) const;
  i32 move_towards(i32 lane) const;
  i32 speed_behind(const Neighbour& other) const;
  bool is_making_mistake() const;

  int driver_;
  const Body& own_;
  const RivalView& view_;
  RivalIntent& intent_;
  List<Neighbour, kDrivers> neighbours_;
  // The limits that the edges and the cars alongside set on this car's line.
  i32 rightmost_ = 0;
  i32 leftmost_ = 0;
};

}  // namespace revs
