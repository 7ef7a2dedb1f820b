#include "revs/model/lanes.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace revs {
namespace {

// These are in the unit of CarPlace::across_byte(), in which the road is 256 wide.
constexpr int kCarWidth = 48;
constexpr int kMargin = 18;      // kept between a car's middle and the edge of the road
constexpr int kFastestMove = 9;  // in a tick
constexpr int kReturnMove = 2;   // in a tick, back towards where the game has the car
constexpr int kFurthestMove = 100;
constexpr int kInLine = 4;  // cars closer than this are one behind the other

constexpr int kAlongside = 2 * CarPlace::kSegment;
/// A segment is a little longer than a car.
constexpr int kCarLength = CarPlace::kSegment;
/// A car starts to move over this many ticks before it would reach another.
constexpr int kForesight = 8;
/// At one step of speed a car covers about this much of CarPlace::along in a tick.
constexpr int kAlongPerSpeedStep = 4;
/// Each car is compared with this many of the cars in front of it.
constexpr int kCarsCompared = 3;

/// A quadratic B-spline through three samples, and its slope, both multiplied by Fraction::kParts.
/// As `time` goes from 0 to 1, the curve runs from half way between `older` and `middle` to half
/// way between `middle` and `newer`.
constexpr int spline(int older, int middle, int newer, Fraction time) {
  return (older + middle) * (Fraction::kParts / 2) + (middle - older) * time.parts +
         (newer - 2 * middle + older) * time.parts * time.parts / (2 * Fraction::kParts);
}
constexpr int slope(int older, int middle, int newer, Fraction time) {
  return (middle - older) * Fraction::kParts + (newer - 2 * middle + older) * time.parts;
}

struct Crowding {
  std::array<int, kDrivers> push{};  // how far each car must move to clear its neighbours
  std::array<bool, kDrivers> crowded{};
};

Crowding find_crowding(const Tick& tick, int lap, const std::array<i8, kDrivers>& room) {
  const auto& cars = tick.pose.cars;
  // Each key has the car's number in its low byte, so sorting the keys sorts the cars.
  std::array<u32, kDrivers> order{};
  for (int car = 0; car < kDrivers; ++car) order[car] = cars[car].along << 8 | car;
  std::sort(order.begin(), order.end());

  Crowding crowding;
  auto& [push, crowded] = crowding;
  for (int place = 0; place < kDrivers; ++place) {
    const u8 car = order[place] & 0xFF;
    for (int next = 1; next <= kCarsCompared; ++next) {
      const u8 other = order[(place + next) % kDrivers] & 0xFF;
      const int lead = modulo(cars[other].along - cars[car].along, lap);
      if (lead > kAlongside) break;
      const int closing = kAlongPerSpeedStep * (whole_steps(tick.progress[car].speed) -
                                                whole_steps(tick.progress[other].speed));
      if (lead - kForesight * std::max(closing, 0) > kCarLength) continue;
      const int gap = (cars[other].across - cars[car].across) / CarPlace::kAcrossPerByte +
                      room[other] - room[car];
      if (std::abs(gap) > kCarWidth + kMargin / 4) continue;
      crowded[car] = crowded[other] = true;
      // If one car is right behind the other, the one behind pulls out towards the middle of the
      // road.
      const int side = std::abs(gap) > kInLine ? gap : cars[car].across - CarPlace::kRoad / 2;
      const int overlap = std::max(0, kCarWidth - std::abs(gap));
      push[other] += side < 0 ? -overlap : overlap;
      push[car] -= side < 0 ? -overlap : overlap;
    }
  }
  return crowding;
}

}  // namespace

void Lanes::record(const Tick& tick, int lap_segments, bool cut) {
  cut = cut || !std::exchange(has_begun_, true);
  if (cut) room_ = {};
  if (tick.backdrop.has_rivals && !tick.car.held_on_grid) make_room(tick, lap_segments);
  std::copy_backward(history_.begin(), history_.end() - 1, history_.end());
  for (int car = 0; car < kDrivers; ++car)
    history_[0][car] =
        emu::low_byte(std::clamp(tick.pose.cars[car].across_byte() + room_[car], 0, 255));
  if (cut) history_.fill(Row(history_[0]));
}

// A car that the player might touch stays where the game has it, and so does the player's own.
void Lanes::make_room(const Tick& tick, int lap_segments) {
  const auto& cars = tick.pose.cars;
  const int lap = lap_segments * CarPlace::kSegment;
  const int player = tick.backdrop.player % kDrivers;
  const auto [push, crowded] = find_crowding(tick, lap, room_);
  for (int car = 0; car < kDrivers; ++car) {
    const int lead = wrap(cars[car].along - cars[player].along, lap);
    const bool fixed = car == player || (lead > -CarPlace::kSegment / 3 && lead < kAlongside);
    const int move = fixed          ? -room_[car]
                     : crowded[car] ? push[car] / 2
                                    : std::clamp(-room_[car], -kReturnMove, kReturnMove);
    const int line = cars[car].across_byte();
    const int room = room_[car] + std::clamp(move, -kFastestMove, kFastestMove);
    const int on_road =
        std::clamp(room, std::min(0, kMargin - line), std::max(0, 255 - kMargin - line));
    room_[car] = static_cast<i8>(std::clamp(on_road, -kFurthestMove, kFurthestMove));
  }
}

Lanes::Lane Lanes::at(int car, Fraction since_tick) const {
  const Fraction time = std::clamp(since_tick, Fraction{}, kWhole);
  const auto line = [this, car](int age) { return int{history_[age][car]}; };
  const auto average = [&line](int age) {
    return line(age) + 2 * line(age + 1) + 2 * line(age + 2) + line(age + 3);
  };
  constexpr int kSumOfWeights = 6;
  constexpr int kScale = Fraction::kParts / CarPlace::kAcrossPerByte;
  return {spline(line(2), line(1), line(0), time) / kScale,
          slope(average(2), average(1), average(0), time) / (kScale * kSumOfWeights)};
}

}  // namespace revs
