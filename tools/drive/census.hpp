// Watches a race a tick at a time, and counts what would spoil it: cars that overlap, or that jump
// sideways. It also measures how much of the race the player spends close to another car.
#pragma once

#include <cmath>

#include "revs/drive/road_sense.hpp"

namespace support {

class Census {
 public:
  struct Counts {
    int rivals_into_player = 0;  // meetings in which a rival came from behind
    int player_into_rivals = 0;
    int rivals_into_rivals = 0;
    int jumps = 0;  // of half a car's width in a tick
    int ticks = 0;
    int close_ticks = 0;  // with another car within a second of the player
  };

  const Counts& counts() const { return counts_; }

  void follow(const revs::WorldView& world) {
    const revs::Tick& tick = world.tick;
    const int player = tick.backdrop.player;
    const double lap = world.circuit.length() * kSegment;
    const Places places = places_in(world);
    for (int car = 0; counts_.ticks > 0 && car < revs::kDrivers; ++car) {
      if (car != player && std::abs(places[car].across - before_[car].across) > kWidth / 2)
        ++counts_.jumps;
      for (int other = car + 1; other < revs::kDrivers; ++other)
        follow_pair(places, lap, car, other, player);
    }
    before_ = places;
    ++counts_.ticks;
    const auto is_close = [](revs::Hundredths gap) { return gap.count >= 0 && gap.count <= 100; };
    counts_.close_ticks +=
        is_close(tick.timing.gap_ahead) || is_close(tick.timing.gap_behind) ? 1 : 0;
  }

 private:
  // These are in the game's whole units. Cars overlap once they share a quarter of both.
  static constexpr double kSegment = 120;
  static constexpr double kLength = 100;
  static constexpr double kWidth = 43;
  static constexpr double kDeep = 0.75;

  struct Place {
    double along;  // of the middle of the body
    double across;
  };
  using Places = std::array<Place, revs::kDrivers>;

  static Places places_in(const revs::WorldView& world) {
    constexpr double kRivalsMiddle = 43;
    constexpr double kPlayersMiddle = -8;
    constexpr double kScale = kSegment / revs::CarPlace::kSegment;
    Places places{};
    for (int car = 0; car < revs::kDrivers; ++car) {
      const revs::CarPlace& place = world.tick.pose.cars[car];
      const int segment = place.along / revs::CarPlace::kSegment;
      const double width = world.circuit[segment].width;
      places[car] = {place.along * kScale + kRivalsMiddle,
                     place.across * width / revs::kUnit / revs::CarPlace::kRoad};
    }
    const revs::RoadSense road(world, world.tick.car);
    places[world.tick.backdrop.player] = {road.along() * kScale + kPlayersMiddle,
                                          static_cast<double>(road.across())};
    return places;
  }

  /// A meeting counts once. Cars that change order within a tick are judged where they were level.
  void follow_pair(const Places& places, double lap, int car, int other, int player) {
    const double lead = std::remainder(places[other].along - places[car].along, lap);
    const double was_lead = std::remainder(before_[other].along - before_[car].along, lap);
    const double side = places[other].across - places[car].across;
    const double was_side = before_[other].across - before_[car].across;
    const bool has_passed = lead * was_lead < 0 && std::abs(lead) < 4 * kLength;
    const bool overlaps =
        has_passed
            ? std::abs(was_side + (side - was_side) * was_lead / (was_lead - lead)) < kDeep * kWidth
            : std::abs(lead) < kDeep * kLength && std::abs(side) < kDeep * kWidth;
    bool& is_meeting = meetings_[car][other];
    if (overlaps && !is_meeting) {
      // A player who is going the wrong way runs into whatever they meet.
      const bool is_reversing =
          std::remainder(places[player].along - before_[player].along, lap) < -kWidth / 2;
      const bool has_player = car == player || other == player;
      const int follower = has_player && is_reversing ? player : was_lead > 0 ? car : other;
      ++(follower == player ? counts_.player_into_rivals
         : has_player       ? counts_.rivals_into_player
                            : counts_.rivals_into_rivals);
    }
    is_meeting = overlaps || (is_meeting && std::abs(lead) < kLength && std::abs(side) < kWidth);
  }

  Counts counts_;
  Places before_{};
  std::array<std::array<bool, revs::kDrivers>, revs::kDrivers> meetings_{};
};

}  // namespace support
