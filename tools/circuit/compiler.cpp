#include "tools/circuit/compiler.hpp"

#include <algorithm>

#include "revs/circuit/track_file.hpp"
#include "tools/circuit/fit/arc_chain.hpp"
#include "tools/circuit/fit/fitter.hpp"
#include "tools/circuit/fit/hills.hpp"
#include "tools/circuit/road.hpp"
#include "tools/circuit/text.hpp"

namespace circuit {
namespace {

using revs::TrackPlan;

// The game's limits are for the right edge, which is up to 53 m longer or shorter than the centre.
constexpr double kShortestLapMetres = 1850;
constexpr double kLongestLapMetres = 9250;
static_assert(kShortestLapMetres > TrackPlan::kShortestLap * kSegmentMetres + 53);
static_assert(kLongestLapMetres < TrackPlan::kLongestLap * kSegmentMetres - 53);

/// A road that strays farther than this from its line has lost a corner.
constexpr double kGoodFitMetres = 15;

std::string kilometres(double metres) { return decimal(metres / 1000, 2) + " km"; }

void set_start_and_direction(Lap& lap, const CompileOptions& options) {
  const double metres = perimeter(lap.centre);
  if (options.start) {
    if (std::abs(*options.start) > metres)
      throw Refusal("--start is beyond the end of the line, which is " + decimal(metres) +
                    " m long");
    const auto size = static_cast<long>(lap.centre.size());
    const long first =
        (std::lround(*options.start / metres * static_cast<double>(size)) + size) % size;
    std::rotate(lap.centre.begin(), lap.centre.begin() + first, lap.centre.end());
    std::rotate(lap.heights.begin(), lap.heights.begin() + first, lap.heights.end());
    lap.start_is_marked = true;
  }
  const Direction other =
      is_clockwise(lap.centre) ? Direction::kAnticlockwise : Direction::kClockwise;
  if (options.direction != Direction::kReverse && options.direction != other) return;
  std::reverse(lap.centre.begin() + 1, lap.centre.end());
  std::reverse(lap.heights.begin() + 1, lap.heights.end());
}

/// In the game's units.
int choose_width(const Lap& lap, const CompileOptions& options, std::vector<std::string>& notes) {
  const std::optional<double> metres = options.width ? options.width : lap.width;
  if (!metres) return TrackPlan().width;
  const double narrowest = TrackPlan::kNarrowest * kMetresInUnit;
  const double widest = TrackPlan::kWidest * kMetresInUnit;
  const double allowed = std::clamp(*metres, narrowest, widest);
  if (std::abs(allowed - *metres) > 0.05) {
    const std::string range =
        "the game's roads are " + decimal(narrowest, 1) + " to " + decimal(widest, 1) + " m wide";
    if (options.width) throw Refusal("--width is " + decimal(*metres, 1) + " m, but " + range);
    notes.push_back("The road is " + decimal(*metres, 1) + " m wide, but " + range + ".");
  }
  return static_cast<int>(std::lround(allowed / kMetresInUnit));
}

/// The share of the lap on which the road would overlap a distant part of itself.
double overlapping_share(const Loop& line, double width) {
  const Loop points = resample(line, width / 2);
  constexpr std::size_t kNeighbours = 8;
  double count = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    for (std::size_t ahead = kNeighbours; ahead + kNeighbours < points.size(); ++ahead) {
      const Point way = round_at(points, static_cast<std::ptrdiff_t>(i + ahead)) - points[i];
      if (dot(way, way) >= width * width) continue;
      ++count;
      break;
    }
  }
  return count / static_cast<double>(points.size());
}

/// Where the line's points a little before and after are nearest to each other.
Point tightest_point(const Loop& line) {
  constexpr int kReach = 20;
  const auto span = [&](int i) {
    return length(round_at(line, i + kReach) - round_at(line, i - kReach));
  };
  int tightest = 0;
  for (int i = 0; i < static_cast<int>(line.size()); ++i) {
    if (span(i) < span(tightest)) tightest = i;
  }
  return line[tightest];
}

/// Finds the segment nearest to `wanted` that has a straight for the grid and a run to the first
/// corner, or else the nearest thing to one.
int place_for_grid(const TrackPlan& plan, int wanted) {
  constexpr int kBehind = 40;  // segments
  constexpr int kAhead = 10;
  constexpr double kStraightEnough = revs::plan_degrees(35);
  std::vector<double> turns;
  for (const revs::TrackPiece& piece : plan.pieces)
    turns.insert(turns.end(), piece.segments, std::abs(piece.turn));
  const auto size = static_cast<int>(turns.size());
  const auto bend = [&](int line) {
    double sum = 0;
    for (int i = line - kBehind; i < line + kAhead; ++i) sum += round_at(turns, i);
    return sum;
  };
  if (size == 0 || bend(wanted) <= kStraightEnough) return wanted;
  double least = HUGE_VAL;
  for (int line = 0; line < size; ++line) least = std::min(least, bend(line));
  for (int away = 0;; ++away) {
    for (const int line : {wanted + away, wanted - away}) {
      if (bend(line) <= least + revs::plan_degrees(5)) return (line + size) % size;
    }
  }
}

/// The centre of a plan's road at the start of each segment, before it is rounded to whole units.
Loop centre_of(const Fit& fit) {
  Loop centre;
  Arc arc{fit.origin, kPi / 2 - fit.plan.heading * kRadiansInPlanAngle};
  for (const revs::TrackPiece& piece : fit.plan.pieces) {
    arc.segments = piece.segments;
    arc.turn = -piece.turn * arc.segments * kRadiansInPlanAngle;
    for (int i = 0; i < piece.segments; ++i)
      centre.push_back(arc.at(i / arc.segments, fit.plan.width * kMetresInUnit / 2));
    arc.start = arc.at(1);
    arc.heading += arc.turn;
  }
  return centre;
}

/// The line's height at each point of the road. The search moves along both together, so that a
/// bridge does not take the height of the road under it.
std::vector<double> heights_along(const Loop& road, const Loop& line,
                                  const std::vector<double>& heights) {
  constexpr int kReach = 40;
  std::vector<double> along;
  int match = 0;
  for (const Point point : road) {
    const int last = match;
    for (int i = last - kReach; i <= last + kReach; ++i) {
      if (length(round_at(line, i) - point) < length(round_at(line, match) - point)) match = i;
    }
    along.push_back(round_at(heights, match));
  }
  return along;
}

class Compiler {
 public:
  Compiler(Lap lap, const CompileOptions& options) : lap_(std::move(lap)), options_(options) {
    set_start_and_direction(lap_, options);
    width_ = choose_width(lap_, options, lap_.notes);
    const auto [lowest, highest] = std::minmax_element(lap_.heights.begin(), lap_.heights.end());
    hilly_ = !options.flat && *highest > *lowest;
    metres_ = perimeter(lap_.centre);
  }

  Compiled run() {
    const std::optional<double> scale =
        options_.length ? *options_.length / metres_ : options_.scale;
    const double least = scale.value_or(std::max(1.0, kShortestLapMetres / metres_));
    check_length(least);
    Attempt attempt = scale ? fit_at(least) : enlarge_to_fit(least);
    if (!scale) explain_scale(attempt.scale, least);
    return write(std::move(attempt));
  }

 private:
  struct Attempt {
    double scale;
    Loop line;
    Fit fit;
    Loop road;
  };

  void check_length(double scale) const {
    const double metres = scale * metres_;
    if (metres > kShortestLapMetres - 1 && metres < kLongestLapMetres + 1) return;
    const double fitting = metres > kLongestLapMetres
                               ? std::floor(1000 * kLongestLapMetres / metres_)
                               : std::ceil(1000 * kShortestLapMetres / metres_);
    throw Refusal("the lap would be " + kilometres(metres) + ", and the game's laps are " +
                  kilometres(kShortestLapMetres) + " to " + kilometres(kLongestLapMetres) +
                  ". It would fit with --scale " + decimal(fitting / 1000, 3));
  }

  Loop scaled(double scale) const {
    Loop line = lap_.centre;
    for (Point& point : line) point *= scale;
    return line;
  }

  Attempt fit_at(double scale) const {
    constexpr int kPiecesForHills = 10;
    Attempt attempt{scale, scaled(scale), {}, {}};
    attempt.fit = fit_plan(attempt.line, width_, hilly_ ? kPiecesForHills : 0);
    attempt.road = centre_of(attempt.fit);
    return attempt;
  }

  /// Tries larger and larger scales until the corners and the gaps between roads are wide enough.
  /// If they never are, the fault is not one of size, so the smallest that was fitted is used.
  Attempt enlarge_to_fit(double least) const {
    constexpr double kGrowth = 1.15;
    constexpr int kMostTries = 8;
    // A lap that must be enlarged anyway is held to a higher standard than one at its true size.
    const bool true_size = least == 1 && lap_.ground.units() != Drawing::Units::kNone;
    const double most_overlap = true_size ? 0.2 : 0.03;
    const double most_rms = true_size ? 4 : 1;  // metres
    std::optional<Attempt> first;
    for (int tries = 0; tries < kMostTries; ++tries) {
      const double scale = least * std::pow(kGrowth, tries);
      if (scale * metres_ > kLongestLapMetres) break;
      if (overlapping_share(scaled(scale), width_ * kMetresInUnit) > most_overlap) continue;
      Attempt attempt = fit_at(scale);
      // Rounding the corners shortens the lap.
      if (attempt.road.size() < TrackPlan::kShortestLap) continue;
      const Misfit misfit = measure_misfit(attempt.road, attempt.fit.target);
      if (misfit.worst <= kGoodFitMetres && misfit.rms <= most_rms) return attempt;
      if (!first) first = std::move(attempt);
    }
    return first ? *first : fit_at(least);
  }

  void explain_scale(double scale, double least) {
    if (lap_.ground.units() == Drawing::Units::kNone) {
      lap_.notes.emplace_back("A drawing has no scale, so one was chosen. --length sets another.");
    } else if (scale > 1) {
      lap_.notes.push_back("The real lap, of " + kilometres(metres_) + ", is too " +
                           (least == 1 ? "tight" : (scale > least ? "short and tight" : "short")) +
                           " for the game, so it was scaled up " + decimal(scale, 2) + " times.");
    }
  }

  std::string choose_name() {
    const std::string whole = to_ascii(options_.name);
    std::string name(trimmed(whole.substr(0, revs::kMaxTrackNameLength)));
    if (name.empty()) name = "New circuit";
    if (name != options_.name) {
      lap_.notes.push_back("The name is " + in_quotes(name) + ", as the game shows only " +
                           std::to_string(revs::kMaxTrackNameLength) + " ASCII characters.");
    }
    return name;
  }

  void place_start_line(Attempt& attempt) {
    // The road begins near the line's first point, so only that part of it is searched.
    constexpr int kReach = 60;
    TrackPlan& plan = attempt.fit.plan;
    Loop near;
    for (int i = -kReach; i <= kReach; ++i) near.push_back(round_at(attempt.road, i));
    const auto size = static_cast<int>(attempt.road.size());
    const int wanted =
        (static_cast<int>(nearest_index(near, attempt.line[0])) - kReach + size) % size;
    plan.start_line = lap_.start_is_marked ? wanted : place_for_grid(plan, wanted);
    const double moved = std::remainder(plan.start_line - wanted, size) * kSegmentMetres;
    if (moved == 0) return;
    lap_.notes.push_back("The start line was moved " + decimal(std::abs(moved)) + " m " +
                         (moved > 0 ? "on" : "back") +
                         ", to put the grid on a straight. --start places it.");
  }

  void lay_hills(Attempt& attempt) {
    std::vector<double> heights = heights_along(attempt.road, attempt.line, lap_.heights);
    for (double& height : heights) height *= attempt.scale;
    const double share = add_hills(attempt.fit.plan, heights);
    if (share > 0.99) return;
    lap_.notes.push_back("The hills were lowered to " + decimal(100 * share) +
                         "% of their height, which is all that the game allows.");
  }

  Compiled write(Attempt attempt) {
    constexpr double kHopelessMetres = 4 * kGoodFitMetres;
    if (measure_misfit(attempt.road, attempt.fit.target).worst > kHopelessMetres) {
      throw Refusal("the corners are too many or too tight for the game. The tightest is near " +
                    lap_.ground.describe(tightest_point(attempt.line) / attempt.scale));
    }
    TrackPlan& plan = attempt.fit.plan;
    plan.name = choose_name();
    place_start_line(attempt);
    if (hilly_) lay_hills(attempt);

    revs::WrittenTrack written = revs::write_track(plan);
    if (written.bytes.empty()) throw Refusal("the game cannot hold this road. " + written.problem);

    Compiled compiled{std::move(written.bytes), attempt.scale, {}, {}, std::move(lap_.notes)};
    for (const revs::RoadLine& line : revs::road_of_plan(plan))
      compiled.road.push_back(attempt.fit.origin +
                              (metres_of(line.left) + metres_of(line.right)) / 2.0);
    compiled.misfit = measure_misfit(compiled.road, attempt.line);
    if (compiled.misfit.worst > kGoodFitMetres) {
      compiled.notes.push_back("The game cannot follow every corner: the road is " +
                               decimal(compiled.misfit.worst) + " m from the line near " +
                               lap_.ground.describe(compiled.misfit.worst_at / attempt.scale) +
                               ".");
    }
    return compiled;
  }

  Lap lap_;
  const CompileOptions& options_;
  int width_ = 0;
  bool hilly_ = false;
  double metres_ = 0;
};

}  // namespace

Compiled compile(Lap lap, const CompileOptions& options) {
  return Compiler(std::move(lap), options).run();
}

}  // namespace circuit
