#include "revs/circuit/track_corners.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

#include "revs/circuit/track_layout.hpp"
#include "revs/circuit/track_plan.hpp"
#include "revs/model/trig.hpp"

namespace revs {
namespace {

constexpr int kLongestCorner = 100;   // segments
constexpr int kShortestStraight = 2;  // segments
constexpr int kUsualTopSpeed = 150;

/// Rounds down.
int whole_square_root(int value) {
  int root = 0;
  for (int bit = 1 << 15; bit > 0; bit /= 2) {
    if (i64{root + bit} * (root + bit) <= value) root += bit;
  }
  return root;
}

// The quickest way through a bend is the arc that touches the outside, the apex and the outside
// again. A rival's speed goes with the square root of that arc's radius.
int speed_through(int segments, int angle, bool is_right, int width) {
  constexpr int kMargins = 130;  // the part of the width that a car cannot use
  constexpr int kSpeedSquaredPerSegment = 650;
  constexpr int kSlowest = 36;
  constexpr int kWidestArc = 100 * kPlanSegment;
  const int edge_radius = segments * kPlanSegment * kRadian / std::max(angle, 1);
  if (edge_radius > kWidestArc) return kRivalFlatOut;
  const int middle_radius = edge_radius + (is_right ? width : -width) / 2;
  const int room = width - kMargins;
  const int bulge = (1 << kSineBits) - cosine(std::min(angle, kTurn / 2) / 2);
  const int radius =
      std::min(middle_radius - room / 2 + (room << kSineBits) / std::max(bulge, 1), kWidestArc);
  const int speed = whole_square_root(kSpeedSquaredPerSegment * radius / kPlanSegment);
  // The game counts segments along the right edge, which is the short way round a right turn.
  return std::clamp(speed * edge_radius / middle_radius, kSlowest, kRivalFlatOut);
}

class CornerFinder {
 public:
  CornerFinder(const std::vector<int>& turns, int width)
      : turns_(turns), lap_(static_cast<int>(turns.size())), width_(width), taken_(turns.size()) {}

  std::vector<TrackCorner> find() {
    // Each run of equal turns is a seed, and the sharpest grows first.
    constexpr int kGentlestTurn = 80;  // a radius of 600 m
    std::vector<std::pair<int, int>> seeds;
    for (int i = 0; i < lap_; ++i) {
      if (i == 0 || turns_[i] != turns_[i - 1]) seeds.emplace_back(-std::abs(turns_[i]), i);
    }
    std::sort(seeds.begin(), seeds.end());
    for (const auto& seed : seeds) {
      if (-seed.first < kGentlestTurn && !corners_.empty()) break;
      for (int at = seed.second; at < lap_ && turns_[at] == turns_[seed.second]; ++at) {
        if (!taken_[at]) grow_from(at);
      }
    }
    std::sort(corners_.begin(), corners_.end(),
              [](const TrackCorner& a, const TrackCorner& b) { return a.start < b.start; });
    while (simplify()) {
    }
    for (int i = 0; i < count(); ++i) make_room_before(i);
    return corners_;
  }

 private:
  int count() const { return static_cast<int>(corners_.size()); }
  TrackCorner& corner(int index) { return corners_[modulo(index, count())]; }
  int gap_before(int index) { return straight_between(corner(index - 1), corner(index), lap_); }

  // A bend reaches as far as the road turns the same way, and at least a third as sharply.
  void grow_from(int seed) {
    const int peak = turns_[seed];
    const auto belongs = [&](int at) {
      const int i = modulo(at, lap_);
      return !taken_[i] && 3 * (peak < 0 ? -turns_[i] : turns_[i]) >= std::abs(peak);
    };
    int first = seed;
    int end = seed + 1;
    while (end - first < kLongestCorner && belongs(end)) ++end;
    while (end - first < kLongestCorner && belongs(first - 1)) --first;

    TrackCorner bend;
    bend.start = modulo(first, lap_);
    bend.segments = end - first;
    bend.apex = bend.segments / 2;
    bend.enters_right = bend.leaves_right = peak > 0;
    for (int at = first; at < end; ++at) {
      taken_[modulo(at, lap_)] = true;
      bend.angle += std::abs(turns_[modulo(at, lap_)]);
    }
    bend.speed = speed_through(bend.segments, bend.angle, peak > 0, width_);
    corners_.push_back(bend);
  }

  /// The time to cover some segments, in 512ths of a tick.
  static int time_for(int segments, int speed) {
    return segments * 0x10000 / std::min(speed, kUsualTopSpeed);
  }

  // The time that a rival would wrongly gain without this corner, and a little for its kerb.
  int cost_of_dropping(int index) {
    constexpr int kAnglePerCost = 8;
    const TrackCorner& self = corner(index);
    const int free_speed =
        std::min(corner(index - 1).speed + gap_before(index) + self.segments / 2,
                 corner(index + 1).speed + 3 * (gap_before(index + 1) + self.segments / 2));
    const int gained = time_for(self.segments, self.speed) - time_for(self.segments, free_speed);
    return 3 * std::max(gained, 0) + self.angle / kAnglePerCost;
  }

  // The time that a rival would lose by holding one speed through this corner and the one before.
  int cost_of_joining(int index) {
    constexpr int kCostPerSegmentOfKerb = 60;
    const TrackCorner& first = corner(index - 1);
    const TrackCorner& second = corner(index);
    const int gap = gap_before(index);
    const int segments = first.segments + gap + second.segments;
    if (segments > kLongestCorner) return std::numeric_limits<int>::max();
    const int slower = std::min(first.speed, second.speed);
    return time_for(segments, slower) - time_for(first.segments, first.speed) -
           time_for(second.segments, second.speed) - time_for(gap, slower + gap / 2) +
           kCostPerSegmentOfKerb * gap;
  }

  /// Makes the cheapest change, if one is needed or costs next to nothing.
  bool simplify() {
    constexpr int kTrifle = 250;
    if (count() == 1) return false;
    int sections = 0;
    int least = std::numeric_limits<int>::max();
    int chosen = 0;
    bool joins = false;
    for (int i = 0; i < count(); ++i) {
      sections += 1 + sections_between(corner(i - 1), corner(i), lap_);
      // A corner that is too short to give up a straight has to go.
      const bool is_cramped = gap_before(i) + corner(i).segments < 2 * kShortestStraight;
      const int dropping = is_cramped ? kTrifle : cost_of_dropping(i);
      const int joining = cost_of_joining(i);
      if (std::min(dropping, joining) >= least) continue;
      least = std::min(dropping, joining);
      chosen = i;
      joins = joining < dropping;
    }
    if (sections <= track_layout::kMostSections && least > kTrifle) return false;
    if (joins) {
      TrackCorner& first = corner(chosen - 1);
      const TrackCorner& second = corner(chosen);
      first.segments += gap_before(chosen) + second.segments;
      if (first.leaves_right == second.enters_right && first.enters_right == second.leaves_right)
        first.apex = first.segments / 2;
      first.leaves_right = second.leaves_right;
      first.speed = std::min(first.speed, second.speed);
      first.angle += second.angle;
    }
    corners_.erase(corners_.begin() + chosen);
    return true;
  }

  // Rivals brake only on a straight, and learn a corner's speed only there. The room to brake comes
  // from the end of the corner before, and the least straight from the start of this one.
  void make_room_before(int index) {
    constexpr int kSpeedShedInSegment = 3;
    TrackCorner& self = corner(index);
    TrackCorner& before = corner(index - 1);
    const int to_brake =
        (std::min(before.speed, kUsualTopSpeed) - self.speed) / kSpeedShedInSegment;
    before.segments -= std::clamp(to_brake - gap_before(index), 0,
                                  std::max(before.segments / 2 - kShortestStraight, 0));
    before.apex = std::min(before.apex, before.segments - 1);
    const int lacking = std::max(kShortestStraight - gap_before(index), 0);
    self.start = (self.start + lacking) % lap_;
    self.segments -= lacking;
    self.apex = std::max(self.apex - lacking, 0);
  }

  const std::vector<int>& turns_;
  int lap_;
  int width_;
  std::vector<bool> taken_;
  std::vector<TrackCorner> corners_;
};

}  // namespace

int sections_between(const TrackCorner& first, const TrackCorner& second, int lap) {
  // The game misplaces a car that starts further into a section than this many segments.
  constexpr int kLongestSection = 200;
  // A sign must be within 64 segments of a section's start, and the start line has one.
  constexpr int kLongestWithStartLine = 128;
  const int segments = std::max(straight_between(first, second, lap), 1);
  const int longest = second.start < segments ? kLongestWithStartLine : kLongestSection;
  return (segments + longest - 1) / longest;
}

std::vector<int> turns_of(const RoadProgram& program) {
  std::vector<int> turns;
  for (const Ramp& bend : program.bends) turns.insert(turns.end(), bend.segments, bend.change);
  return turns;
}

std::vector<TrackCorner> find_corners(const std::vector<int>& turns, int width) {
  return CornerFinder(turns, width).find();
}

}  // namespace revs
