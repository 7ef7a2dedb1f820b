#include "revs/replay/story.hpp"

#include <algorithm>
#include <cstdlib>

namespace revs {
namespace {

/// The director keeps to one car for this many snapshots.
constexpr u32 kSpell = 8 * Snapshot::kPerSecond;

/// How far a car has gone since the start, as a CarPlace::along. The game counts a lap a little
/// before or after the car is shown crossing the line. So near the line, this counts on from where
/// the car was a second earlier.
i32 distance_of(const Timeline& timeline, u32 number, int driver) {
  const int lap = timeline.circuit().lap_length();
  const Snapshot::Car& now = timeline[number].cars[driver];
  const bool near_line = std::abs(wrap(now.car_place().along, lap)) < 3 * CarPlace::kSegment;
  const u32 back = near_line ? std::min<u32>(number - timeline.first(), Snapshot::kPerSecond) : 0;
  const Snapshot::Car& then = timeline[number - back].cars[driver];
  return then.lap * lap + then.car_place().along +
         wrap(now.car_place().along - then.car_place().along, lap);
}

/// How eventful a spell is for one player. It is 0 if they only drive round.
int interest_in(const Timeline& timeline, u32 from, u32 to, int seat) {
  constexpr int kCrash = 100;
  constexpr int kFinish = 50;
  constexpr int kChangeOfPlace = 10;
  constexpr int kContact = 1;  // for each snapshot
  const int driver = timeline[from].players[seat].driver;
  if (driver >= kDrivers) return 0;
  int score = kChangeOfPlace * std::abs(place_of(timeline, to, driver).count -
                                        place_of(timeline, from, driver).count);
  if (timeline[to].cars[driver].lap > timeline[to].race_laps) score += kFinish;
  for (u32 each = from; each <= to; ++each) {
    const int flags = timeline[each].players[seat].flags;
    if ((flags & Snapshot::PlayerCar::kInFence) != 0) return score + kCrash;
    if ((flags & Snapshot::PlayerCar::kInContact) != 0) score += kContact;
  }
  return score;
}

/// The car that is closest behind another.
int closest_battle(const Timeline& timeline, u32 number) {
  const Snapshot& snapshot = timeline[number];
  std::array<i32, kDrivers> distances{};
  for (int car = 0; car < kDrivers; ++car) distances[car] = distance_of(timeline, number, car);
  int best = car_of(0);
  i32 least = INT32_MAX;
  for (int car = 0; car < kDrivers; ++car) {
    for (int ahead = 0; ahead < kDrivers && snapshot.cars[car].present; ++ahead) {
      const i32 gap = distances[ahead] - distances[car];
      if (gap <= 0 || gap >= least || !snapshot.cars[ahead].present) continue;
      best = car;
      least = gap;
    }
  }
  return best;
}

}  // namespace

RacePosition place_of(const Timeline& timeline, u32 number, int driver) {
  const i32 own = distance_of(timeline, number, driver);
  int place = 1;
  for (int other = 0; other < kDrivers; ++other)
    place += timeline[number].cars[other].present && distance_of(timeline, number, other) > own;
  return RacePosition::of(place);
}

int car_to_follow(const Timeline& timeline, u32 number, u32 last) {
  constexpr u32 kSpellsForEachBattle = 4;
  const u32 spell = number / kSpell;
  const u32 from = std::max(spell * kSpell, timeline.first());
  const u32 to = std::min(spell * kSpell + kSpell - 1, last);
  const int first = interest_in(timeline, from, to, 0);
  const int second = interest_in(timeline, from, to, 1);
  if (first + second == 0 && spell % kSpellsForEachBattle == kSpellsForEachBattle - 1)
    return closest_battle(timeline, (from + to) / 2);
  // With nothing to choose between two players, they take turns.
  const int seat = first != second ? int{second > first} : static_cast<int>(spell % kPlayers);
  const auto& players = timeline[from].players;
  return std::min<int>(players[players[seat].driver < kDrivers ? seat : partner_of(seat)].driver,
                       car_of(0));
}

}  // namespace revs
