// The cars around the player's: which lanes they leave free, and how fast it is safe to close.
#pragma once

#include <array>

#include "revs/drive/road_sense.hpp"

namespace revs {

class Traffic {
 public:
  /// As far as the middle of the player's car may go each way, in RoadSense's terms.
  struct Lane {
    int right;
    int left;
  };

  /// Where each car was across the road, in 256ths of it.
  using Lines = std::array<u8, kDrivers>;

  static Lines lines_in(const Tick& tick);

  /// `before` is from the tick before.
  Traffic(const Situation& world, const RoadSense& road, Speed speed, const Lines& before);

  /// The free lane that is nearest to `wish`. It keeps clear of cars alongside and of any that have
  /// stopped; and if `passing`, of those that the player is catching.
  Lane free_lane(int wish, bool passing) const;
  /// The most at which the car could still slow for any that is in its way.
  Speed following_speed() const;

 private:
  struct Neighbour {
    int ahead;
    int across;
    int speed;  // in whole steps
    // All that it will sweep across while the player passes it.
    int right;
    int left;

    /// Negative if it is within that.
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
