#include "revs/model/season.hpp"

#include <numeric>
#include <tuple>

namespace revs {

// These are the points of the game's own AwardRacePoints routine, with one more for the fastest
// lap.
int Season::Round::points(int driver) const {
  constexpr std::array<int, 6> kForPlace = {9, 6, 4, 3, 2, 1};
  const std::size_t place = std::find(order.begin(), order.end(), driver) - order.begin();
  return (place < kForPlace.size() ? kForPlace[place] : 0) + (driver == fastest ? 1 : 0);
}

void Season::add(const Result& result) {
  if (raced == round_count) return;
  Round& round = rounds[raced++];
  const auto quicker = [](const Result::Entry& a, const Result::Entry& b) {
    return a.best_lap != Timing::kNoTime &&
           (b.best_lap == Timing::kNoTime || a.best_lap < b.best_lap);
  };
  round.fastest = std::min_element(result.entries.begin(), result.entries.end(), quicker)->driver;
  for (int place = 0; place < kDrivers; ++place) {
    const Result::Entry& entry = result.entries[place];
    round.order[place] = entry.driver;
    names[entry.driver] = entry.name;
  }
}

bool Season::has_yet_to_visit(CircuitId circuit) const {
  return std::any_of(rounds.begin() + raced, rounds.begin() + round_count,
                     [circuit](const Round& round) { return round.circuit == circuit; });
}

int Season::points(int driver) const {
  int sum = 0;
  for (int round = 0; round < raced; ++round) sum += rounds[round].points(driver);
  return sum;
}

Season::Order Season::standings() const {
  struct Merit {
    int points;
    std::array<u8, kDrivers> finishes;  // how many in each place
  };
  std::array<Merit, kDrivers> merits{};
  for (int driver = 0; driver < kDrivers; ++driver) merits[driver].points = points(driver);
  for (int round = 0; round < raced; ++round) {
    for (int place = 0; place < kDrivers; ++place)
      ++merits[rounds[round].order[place] % kDrivers].finishes[place];
  }
  Order order;
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](u8 a, u8 b) {
    return std::tie(merits[a].points, merits[a].finishes, a) >
           std::tie(merits[b].points, merits[b].finishes, b);
  });
  return order;
}

bool Season::includes(const Season& other) const {
  const auto same = [](const Round& a, const Round& b) {
    return a.circuit == b.circuit && a.order == b.order && a.fastest == b.fastest;
  };
  return id == other.id && round_count == other.round_count && raced >= other.raced &&
         std::equal(rounds.begin(), rounds.begin() + other.raced, other.rounds.begin(), same);
}

}  // namespace revs
