// Each arc has its own start, heading and length, and stiff springs hold its end to the next one's
// start. So every equation involves only two neighbours, the lap closes of itself, and a change in
// one corner does not swing the rest of the circuit about. A step is one of Gauss-Newton, damped.
#include "tools/circuit/fit/arc_chain.hpp"

#include <algorithm>
#include <utility>

#include "tools/circuit/fit/least_squares.hpp"

namespace circuit {
namespace {

/// Bending is weighed against distance from the line so that wiggles much shorter than this many
/// metres are ironed out. A square corner gets about twice this radius.
constexpr double kStiffnessMetres = 10;
/// The weight of a metre's error in something that must hold, such as a joint.
constexpr double kFirm = 1000;

/// The unknowns of an equation: those of an arc, then those of the next.
enum Unknown { kX, kY, kHeading, kSegments, kNextX, kNextY, kNextHeading };

double sinc(double x) { return std::abs(x) < 1e-6 ? 1 : std::sin(x) / x; }

/// A point of an arc, and how it moves as each unknown grows.
struct Motion {
  Motion(const Arc& arc, double share, double inset) : at(arc.at(share, inset)) {
    constexpr double kNudge = 1e-6;
    Arc bent = arc;
    bent.turn += kNudge;
    Arc longer = arc;
    longer.segments += kNudge;
    by_turn = (bent.at(share, inset) - at) / kNudge;
    by_segments = (longer.at(share, inset) - at) / kNudge;
    by_heading = left_of(at - arc.start) - by_turn;
  }

  LeastSquares::Slopes along(Point way) const {
    return {way.real(), way.imag(), dot(way, by_heading), dot(way, by_segments),
            0,          0,          dot(way, by_turn)};
  }

  Point at;
  Point by_turn;
  Point by_segments;
  Point by_heading;
};

/// Slopes for something that depends only on an arc's turn and length.
LeastSquares::Slopes shape_slopes(double by_turn, double by_segments) {
  return {0, 0, -by_turn, by_segments, 0, 0, by_turn};
}

}  // namespace

Point Arc::at(double share, double inset) const {
  // Each segment is a chord, so the arc is a little longer than its segments.
  const double stretch = 1 / sinc(std::clamp(turn / segments / 2, -1.0, 1.0));
  const double half = share * turn / 2;
  const double chord = share * segments * kSegmentMetres * stretch * sinc(half);
  return start + chord * std::polar(1.0, heading + half) +
         inset * left_of(std::polar(1.0, heading + 2 * half));
}

class ArcChain::Step {
 public:
  explicit Step(ArcChain& chain) : chain_(chain), arcs_(chain.arcs_), problem_(arcs_.size()) {}

  void take() {
    const std::vector<Chord> road = chords();
    pull_to_line(road);
    keep_apart(road);
    for (std::size_t i = 0; i < arcs_.size(); ++i) {
      hold_joint(i);
      shape(i);
      damp(i);
    }
    apply(problem_.solve());
  }

 private:
  /// A short stretch of the road's centre.
  struct Chord {
    Point from;
    Point way;
    std::size_t arc;
    double share;
    double shares;  ///< How much of its arc it spans.
  };

  std::vector<Chord> chords() const {
    std::vector<Chord> all;
    for (std::size_t i = 0; i < arcs_.size(); ++i) {
      const int count = static_cast<int>(std::ceil(arcs_[i].segments));
      for (int n = 0; n < count; ++n) {
        const double share = static_cast<double>(n) / count;
        all.push_back({arcs_[i].at(share, chain_.limits_.half_width),
                       std::polar(1.0, arcs_[i].heading + share * arcs_[i].turn), i, share,
                       1.0 / count});
      }
    }
    return all;
  }

  /// Each point of the line pulls on the nearest part of the road. The search goes on from the last
  /// point's match, so that it cannot jump to another part of the lap that happens to be close.
  void pull_to_line(const std::vector<Chord>& road) {
    constexpr int kBehind = 3;
    constexpr int kAhead = 8;
    // This tells the two sides of a narrow hairpin apart.
    constexpr double kSameWaySquareMetres = 200;
    std::ptrdiff_t match = 0;
    for (int n = 0; n < static_cast<int>(chain_.line_.size()); ++n) {
      const Point point = chain_.line_[n];
      const Point heading = direction_at(chain_.line_, n);
      const auto foot = [&](std::ptrdiff_t i) {
        return nearest_on_segment(round_at(road, i).from, round_at(road, i + 1).from, point);
      };
      const int more = n == 0 ? 2 * kAhead : 0;
      const std::ptrdiff_t last = match + kAhead + more;
      double least = HUGE_VAL;
      for (std::ptrdiff_t i = match - kBehind - more; i <= last; ++i) {
        const Point way = foot(i) - point;
        const double cost =
            dot(way, way) - kSameWaySquareMetres * dot(heading, round_at(road, i).way);
        if (cost < least) match = i;
        least = std::min(least, cost);
      }
      const Chord& chord = round_at(road, match);
      const double span = std::max(1e-9, length(round_at(road, match + 1).from - chord.from));
      pull(chord.arc, chord.share + chord.shares * length(foot(match) - chord.from) / span, point);
    }
  }

  void pull(std::size_t index, double share, Point to) {
    // Far points pull harder, or the tip of a hairpin would be given up for the sake of its sides.
    constexpr double kFarMetres = 5;
    const Arc& arc = arcs_[index];
    const Motion motion(arc, share, chain_.limits_.half_width);
    const Point across = left_of(std::polar(1.0, arc.heading + share * arc.turn));
    const double miss = dot(across, motion.at - to);
    const double weight = chain_.spacing_ * (1 + std::min(std::abs(miss) / kFarMetres, 3.0));
    problem_.add(index, motion.along(across), miss, std::sqrt(weight));
  }

  /// The game draws the way out of a hairpin over the way in, and takes what it drew for the ground
  /// under the car. So where the road comes back beside itself, both sides are pushed apart.
  void keep_apart(const std::vector<Chord>& road) {
    constexpr int kNearest = 10;  // chords along the road
    constexpr int kFarthest = 50;
    constexpr double kVergeMetres = 6;
    constexpr double kOppositeCosine = -0.5;  // A road that crosses itself is left alone.
    constexpr double kWeight = 6;
    const double least = 2 * chain_.limits_.half_width + kVergeMetres;
    for (int i = 0; i < static_cast<int>(road.size()); ++i) {
      Point gap(least);
      int nearest = i;
      for (int along = kNearest; along <= kFarthest; ++along) {
        for (const int other : {i - along, i + along}) {
          const Point way = road[i].from - round_at(road, other).from;
          if (dot(way, way) >= dot(gap, gap)) continue;
          gap = way;
          nearest = other;
        }
      }
      // The push is to the outside of the turn between the two, even if they have crossed over.
      double turn = 0;
      for (int n = std::min(i, nearest); n < std::max(i, nearest); ++n)
        turn += turn_between(round_at(road, n).way, round_at(road, n + 1).way);
      if (dot(road[i].way, round_at(road, nearest).way) > kOppositeCosine) continue;
      const Point outwards = -std::copysign(1.0, turn) * left_of(road[i].way);
      const Motion motion(arcs_[road[i].arc], road[i].share, chain_.limits_.half_width);
      const double clearance = std::copysign(length(gap), dot(gap, outwards));
      problem_.add(road[i].arc, motion.along(outwards), (clearance - least) / 2, kWeight);
    }
  }

  void hold_joint(std::size_t index) {
    const Motion end(arcs_[index], 1, 0);
    const Point gap = end.at - arcs_[(index + 1) % arcs_.size()].start;
    for (const Point way : {Point(1, 0), Point(0, 1)}) {
      LeastSquares::Slopes slopes = end.along(way);
      slopes[kNextX] = -way.real();
      slopes[kNextY] = -way.imag();
      problem_.add(index, slopes, dot(way, gap), kFirm);
    }
  }

  void shape(std::size_t index) {
    constexpr double kLeverMetres = 100;  // at which an angle's error is counted
    const Arc& arc = arcs_[index];
    const RoadLimits& limits = chain_.limits_;
    // The square of this term is the integral of the squared curvature.
    const double root = 1 / std::sqrt(arc.segments * kSegmentMetres);
    problem_.add(index, shape_slopes(root, -root * arc.turn / arc.segments / 2), root * arc.turn,
                 kStiffnessMetres * kStiffnessMetres);

    const double most = arc.turn > 0 ? limits.most_left : -limits.most_right;
    if (std::abs(arc.turn) > 0.999 * std::abs(most) * arc.segments)
      problem_.add(index, shape_slopes(1, -most), arc.turn - most * arc.segments,
                   chain_.limit_weight_);
    if (arc.straight) problem_.add(index, shape_slopes(1, 0), arc.turn, kFirm * kLeverMetres);
    if (arc.whole) {
      problem_.add(index, shape_slopes(0, 1), 0, kFirm * kLeverMetres);
    } else if (arc.segments < Arc::kFewestSegments) {
      problem_.add(index, shape_slopes(0, 1), arc.segments - Arc::kFewestSegments, 10);
    }
  }

  /// Without this, joints would slide freely along a straight or a steady curve.
  void damp(std::size_t index) {
    constexpr double kPerMetre = 0.4;
    constexpr double kPerRadian = 10;
    problem_.add(index, {1}, 0, kPerMetre);
    problem_.add(index, {0, 1}, 0, kPerMetre);
    problem_.add(index, {0, 0, 1}, 0, kPerRadian);
    problem_.add(index, {0, 0, 0, 1}, 0, 8 / std::sqrt(arcs_[index].segments));
  }

  void apply(const std::vector<double>& change) {
    constexpr double kMostRadians = 0.5;
    constexpr double kLeastSegments = 0.5;
    const auto of = [&](std::size_t arc, Unknown unknown) {
      return change[(LeastSquares::kGroup * arc + unknown) % change.size()];
    };
    // The equations hold only for small changes.
    double share = 1;
    for (std::size_t i = 0; i < arcs_.size(); ++i)
      share = std::min(share, kMostRadians / std::max(kMostRadians, std::abs(of(i, kHeading))));
    for (std::size_t i = 0; i < arcs_.size(); ++i) {
      Arc& arc = arcs_[i];
      arc.start += share * Point(of(i, kX), of(i, kY));
      arc.heading += share * of(i, kHeading);
      arc.turn += share * (of(i, kNextHeading) - of(i, kHeading));
      if (arc.whole) continue;
      arc.segments = std::clamp<double>(arc.segments + share * of(i, kSegments), kLeastSegments,
                                        revs::TrackPlan::kLongestLap);
    }
  }

  ArcChain& chain_;
  std::vector<Arc>& arcs_;
  LeastSquares problem_;
};

ArcChain::ArcChain(Loop line, const RoadLimits& limits)
    : line_(std::move(line)),
      spacing_(perimeter(line_) / static_cast<double>(line_.size())),
      limits_(limits) {
  constexpr double kFirstArcMetres = 4 * kSegmentMetres;
  const Loop smooth = resample(blur(line_, kStiffnessMetres / spacing_), kFirstArcMetres);
  double heading = std::arg(direction_at(smooth, 0));
  for (int i = 0; i < static_cast<int>(smooth.size()); ++i) {
    const Point way = direction_at(smooth, i);
    Arc arc{smooth[i] - limits.half_width * left_of(way), heading};
    arc.turn = turn_between(way, direction_at(smooth, i + 1));
    arc.segments = std::max(Arc::kFewestSegments,
                            (kFirstArcMetres + limits.half_width * arc.turn) / kSegmentMetres);
    arcs_.push_back(arc);
    heading += arc.turn;
  }
}

void ArcChain::relax(int steps) {
  for (int step = 0; step < steps; ++step) {
    Step(*this).take();
    limit_weight_ = std::min(kFirm, 1.7 * limit_weight_);
  }
}

}  // namespace circuit
