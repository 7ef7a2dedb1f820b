#include "revs/menu/comparison.hpp"

#include <cstdlib>
#include <tuple>

#include "revs/circuit/known_circuits.hpp"

namespace revs {
namespace {

/// On a new circuit, the corners are wherever the best lap was slowest, and are numbered.
NamedCorners corners_of(CircuitId circuit, const LapTelemetry& best) {
  if (const KnownCircuit* const known = find_known_circuit(circuit)) return known->corners;
  constexpr int kEachWay = 6;
  NamedCorners corners = {{{0, ""}}};
  std::size_t count = 0;
  for (int mark = 0; mark < LapTelemetry::kMarks && count < corners.size(); ++mark) {
    bool slowest = true;
    for (int step = 1; step <= kEachWay; ++step) {
      slowest = slowest &&
                best[mark].speed < best[modulo(mark - step, LapTelemetry::kMarks)].speed &&
                !(best[(mark + step) % LapTelemetry::kMarks].speed < best[mark].speed);
    }
    if (slowest) corners[count++] = {mark, ""};
  }
  return corners;
}

int lost_at(const LapTelemetry& lap, const LapTelemetry& best, int mark) {
  return lap.time_after(mark + 1) - lap.time_after(mark) -
         (best.time_after(mark + 1) - best.time_after(mark));
}

/// The corner to which time lost at a mark is charged. A slow exit costs time down the next
/// straight, so a corner's share reaches twice as far after it as before it.
std::size_t corner_at(const NamedCorners& corners, int mark) {
  const auto remoteness = [mark](const NamedCorner& corner) -> int {
    if (!corner.name) return INT32_MAX;
    const int after = modulo(mark - corner.mark, LapTelemetry::kMarks);
    return std::min(after, 2 * (LapTelemetry::kMarks - after));
  };
  const auto nearer = [&](const NamedCorner& a, const NamedCorner& b) {
    return remoteness(a) < remoteness(b);
  };
  return std::min_element(corners.begin(), corners.end(), nearer) - corners.begin();
}

}  // namespace

Comparison::Comparison(const LapTelemetry& lap, const ReferenceLaps& best, CircuitId circuit)
    : last(lap),
      other(lap == best.lap && best.next_best.whole() ? best.next_best : best.lap),
      last_label("LAST"),
      other_label(&other == &best.lap ? "BEST" : "2ND BEST"),
      best_possible(best.best_possible()),
      verdict(lap == best.lap ? "Your last lap is your best" : "No corner cost you a tenth") {
  find_costliest_corner(circuit, best.lap, "you");
}

Comparison::Comparison(const Scoreboard::LastLap& own, const Scoreboard::LastLap& others,
                       CircuitId circuit)
    : last(own.telemetry),
      other(others.telemetry),
      last_label(trimmed(printable(own.driver))),
      other_label(trimmed(printable(others.driver))) {
  for (int sector = 0; sector < kSectors; ++sector)
    best_possible.count += std::min(last.sector(sector), other.sector(sector));
  verdict << "No corner cost " << last_label.view() << " a tenth";
  find_costliest_corner(circuit, other, last_label);
}

void Comparison::find_costliest_corner(CircuitId circuit, const LapTelemetry& reference,
                                       std::string_view who) {
  const NamedCorners corners = corners_of(circuit, reference);
  std::array<int, std::tuple_size_v<NamedCorners>> costs{};
  for (int mark = 0; mark < LapTelemetry::kMarks; ++mark)
    costs[corner_at(corners, mark)] += lost_at(last, other, mark);
  const auto worst = static_cast<int>(std::max_element(costs.begin(), costs.end()) - costs.begin());
  const int tenths = (costs[worst] + 5) / 10;
  if (tenths <= 0) return;
  costliest_mark = corners[worst].mark;
  verdict = *corners[worst].name != 0 ? Text(corners[worst].name) : Text("Turn ") << worst + 1;
  verdict << " cost " << who << (who.size() <= 8 ? " most: " : " ") << tenths / 10 << '.'
          << tenths % 10 << " s";
}

int Comparison::lost_near(int mark) const {
  int sum = 0;
  for (int step = -2; step <= 2; ++step)
    sum += lost_at(last, other, modulo(mark + step, LapTelemetry::kMarks));
  return sum;
}

}  // namespace revs
