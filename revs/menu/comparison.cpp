#include "revs/menu/comparison.hpp"

#include <cstdlib>
#include <tuple>

namespace revs {
namespace {

struct Corner {
  int mark = 0;  // at its middle
  const char* name = nullptr;
};
using Corners = std::array<Corner, 16>;

// By TrackId. The names and places are from Mark Moxon's notes on each track's sections.
// clang-format off
constexpr std::array<Corners, 6> kNamedCorners = {{
    {{{16, "Copse"}, {37, "Maggotts"}, {53, "Becketts"}, {65, "Chapel"}, {102, "Stowe"},
      {128, "Club"}, {149, "Abbey"}, {181, "Woodcote"}}},
    {{{15, "Paddock Bend"}, {30, "Druids"}, {40, "Graham Hill Bend"}, {61, "Surtees"},
      {100, "Hawthorns"}, {118, "Westfield"}, {138, "Dingle Dell"}, {148, "Stirlings"},
      {172, "Clearways"}}},
    {{{23, "Redgate"}, {39, "Craner Curves"}, {67, "The Old Hairpin"}, {107, "Macleans"},
      {126, "Coppice"}, {179, "Park Chicane"}}},
    {{{15, "Old Hall"}, {43, "Cascades"}, {72, "Island Hairpin"}, {109, "Knickerbrook"},
      {147, "Druids"}, {174, "Lodge"}}},
    {{{29, "Riches"}, {48, "Sear"}, {113, "The Esses"}, {129, "The Bomb Hole"}, {149, "Coram"},
      {175, "Russell"}}},
    {{{30, "Castrol-S"}, {56, "Ford Kurve"}, {81, "Dunlop Kehre"}, {131, "Bit Kurve"},
      {171, "Veedol Schikane"}, {182, "Romer Kurve"}}},
}};
// clang-format on

/// On any other track they are wherever the best lap was slowest, and are numbered.
Corners corners_of(TrackId track, const Trace& best) {
  if (track != TrackId::kUnknown) return kNamedCorners[static_cast<int>(track)];
  constexpr int kEachWay = 6;
  Corners corners = {{{0, ""}}};
  std::size_t count = 0;
  for (int mark = 0; mark < Trace::kMarks && count < corners.size(); ++mark) {
    bool slowest = true;
    for (int step = 1; step <= kEachWay; ++step) {
      slowest = slowest && best[mark].speed < best[modulo(mark - step, Trace::kMarks)].speed &&
                !(best[(mark + step) % Trace::kMarks].speed < best[mark].speed);
    }
    if (slowest) corners[count++] = {mark, ""};
  }
  return corners;
}

int lost_at(const Trace& lap, const Trace& best, int mark) {
  return lap.time_after(mark + 1) - lap.time_after(mark) -
         (best.time_after(mark + 1) - best.time_after(mark));
}

/// A slow exit costs time down the next straight, so a corner owns more after it than before.
std::size_t corner_at(const Corners& corners, int mark) {
  const auto remoteness = [mark](const Corner& corner) -> int {
    if (!corner.name) return INT32_MAX;
    const int after = modulo(mark - corner.mark, Trace::kMarks);
    return std::min(after, 2 * (Trace::kMarks - after));
  };
  const auto nearer = [&](const Corner& a, const Corner& b) {
    return remoteness(a) < remoteness(b);
  };
  return std::min_element(corners.begin(), corners.end(), nearer) - corners.begin();
}

}  // namespace

Comparison::Comparison(const Trace& lap, const Benchmark& best, TrackId track)
    : last(lap),
      other(lap == best.lap && best.next_best.whole() ? best.next_best : best.lap),
      last_is_best(lap == best.lap),
      best_possible(best.best_possible()) {
  const Corners corners = corners_of(track, best.lap);
  std::array<int, std::tuple_size_v<Corners>> costs{};
  for (int mark = 0; mark < Trace::kMarks; ++mark)
    costs[corner_at(corners, mark)] += lost_at(lap, other, mark);
  const auto worst = static_cast<int>(std::max_element(costs.begin(), costs.end()) - costs.begin());
  const int tenths = (costs[worst] + 5) / 10;
  if (tenths <= 0) {
    verdict = last_is_best ? "Your last lap is your best" : "No corner cost you a tenth";
    return;
  }
  costliest_mark = corners[worst].mark;
  verdict = *corners[worst].name != 0 ? Text(corners[worst].name) : Text("Turn ") << worst + 1;
  verdict << " cost you most: " << tenths / 10 << '.' << tenths % 10 << " s";
}

int Comparison::lost_near(int mark) const {
  int sum = 0;
  for (int step = -2; step <= 2; ++step)
    sum += lost_at(last, other, modulo(mark + step, Trace::kMarks));
  return sum;
}

}  // namespace revs
