// The driving aids' picture of the other cars: which lanes they leave free, and how fast it is safe
// to close on them. DrivingAids makes one afresh on each tick. Distances are as in RoadSense: in
// the game's whole units, and from the right edge of the road.
#pragma once

#include <array>

#include "revs/drive/road_sense.hpp"

namespace revs {

class Traffic {
 public:
  /// The limits between which the middle of the player's car may go.
  struct Lane {
    int right;
    int left;
  };

  /// Each car's CarPlace::across_byte().
  using Offsets = std::array<u8, kDrivers>;

  static Offsets offsets_in(const Tick& tick);

  /// `before` is the previous tick's offsets_in(), which shows how each car is moving across the
  /// road.
  Traffic(const WorldView& world, const RoadSense& road, Speed speed, const Offsets& before);

  /// The free lane that is nearest to `wish`. It keeps clear of cars alongside and of any that have
  /// stopped; and if `passing`, of those that the player is catching.
  Lane free_lane(int wish, bool passing) const;
  /// The highest speed from which the car could still slow down for any car in its way.
  Speed following_speed() const;

 private:
  struct Neighbour {
    int ahead;
    int across;
    int speed;  // in whole steps
    // The band of road that this car will sweep across while the player passes it.
    int right;
    int left;

    /// The distance from a line to that band, which is negative inside the band.
    int room_from(int line) const { return std::max(right - line, line - left); }
  };

  Span<const Neighbour> neighbours() const { return {neighbours_.data(), count_}; }
  bool is_alongside(const Neighbour& other) const;
  bool is_obstacle(const Neighbour& other, bool passing) const;
  int cost_of(int across, int wish, bool passing) const;

  const RoadSense& road_;
  int speed_;
  std::size_t count_ = 0;
  std::array<Neighbour, kDrivers> neighbours_{};
};

}  // namespace revs
