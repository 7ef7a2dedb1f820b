// A trace "passes" a place when it comes near, going the same way. The distance from one pass to
// the next is the length of a lap wherever the car was on the circuit, so the commonest such
// distance is the lap's. Of the stretches of that length, the one that the rest of the trace passes
// most often keeps clear of the pits. It is then moved sideways to the median of those passes.
#include "tools/circuit/clean/lap_finder.hpp"

#include <algorithm>

#include "tools/circuit/loop.hpp"

namespace circuit {
namespace {

/// Two passes of one place may be this many steps apart, which is up to 16 m.
constexpr int kPassSteps = 16;
constexpr int kShortestLapSteps = 20 * kPassSteps;

/// From a point of the trace to its next pass.
struct Stretch {
  int from;
  int to;

  int steps() const { return to - from; }
};

class LapFinder {
 public:
  LapFinder(const Trace& trace, double step)
      : trace_(trace), size_(static_cast<int>(trace.size())), step_(step) {}

  std::optional<FoundLap> find() const {
    constexpr int kProbes = 1000;
    const int stride = 1 + size_ / kProbes;
    const std::vector<Stretch> laps = commonest(stretches(stride));
    if (laps.empty()) return std::nullopt;

    const double lap_steps = laps[laps.size() / 2].steps();
    const double repeated = static_cast<double>(laps.size()) * stride / lap_steps;
    // A circuit may run beside itself for a while, so a brief repeat is believed only if it is near
    // the ends of a trace whose ends are apart.
    const bool closed = trace_.front().at == trace_.back().at;
    const bool several = repeated > 0.4;
    if (!several && (closed || lap_steps < 0.6 * size_)) return std::nullopt;

    Trace lap = cut(several ? most_passed(laps) : best_joined(laps));
    if (several) move_to_median(lap);
    return FoundLap{lap, 1 + repeated};
  }

 private:
  Point heading(int index) const {
    constexpr int kReach = kPassSteps / 2;
    return unit(trace_[std::min(index + kReach, size_ - 1)].at -
                trace_[std::max(index - kReach, 0)].at);
  }

  /// The nearest point of the first pass at or after `index`, or the trace's size if there is none.
  int next_pass(Point at, Point way, int index) const {
    constexpr double kLeastAlignment = 0.7;  // the cosine of 45 degrees
    const auto steps_away = [&](int i) { return length(trace_[i].at - at) / step_; };
    while (index < size_) {
      const double away = steps_away(index);
      if (away < kPassSteps) {
        while (index + 1 < size_ && steps_away(index + 1) < steps_away(index)) ++index;
        if (dot(heading(index), way) > kLeastAlignment) return index;
      }
      // The trace cannot come near in fewer steps than it is away.
      index += static_cast<int>(std::max(1.0, away - kPassSteps));
    }
    return size_;
  }

  std::vector<int> passes(Point at, Point way) const {
    constexpr std::size_t kMostPasses = 25;
    std::vector<int> found;
    for (int i = next_pass(at, way, 0); i < size_ && found.size() < kMostPasses;
         i = next_pass(at, way, i + kShortestLapSteps))
      found.push_back(i);
    return found;
  }

  std::vector<Stretch> stretches(int stride) const {
    std::vector<Stretch> all;
    for (int from = 0; from < size_; from += stride) {
      const int to = next_pass(trace_[from].at, heading(from), from + kShortestLapSteps);
      if (to < size_) all.push_back({from, to});
    }
    return all;
  }

  /// The largest group of stretches of much the same length, in order of length.
  static std::vector<Stretch> commonest(std::vector<Stretch> all) {
    constexpr double kSpread = 1.08;
    std::stable_sort(all.begin(), all.end(),
                     [](Stretch a, Stretch b) { return a.steps() < b.steps(); });
    auto best = std::pair(all.begin(), all.begin());
    for (auto first = all.begin(), last = first; first != all.end(); ++first) {
      while (last != all.end() && last->steps() <= kSpread * first->steps()) ++last;
      if (last - first > best.second - best.first) best = {first, last};
    }
    return {best.first, best.second};
  }

  double gap(Stretch lap) const { return length(trace_[lap.to].at - trace_[lap.from].at); }

  Stretch best_joined(const std::vector<Stretch>& laps) const {
    return *std::min_element(laps.begin(), laps.end(),
                             [this](Stretch a, Stretch b) { return gap(a) < gap(b); });
  }

  Stretch most_passed(const std::vector<Stretch>& laps) const {
    constexpr std::size_t kCandidates = 16;
    constexpr int kProbes = 100;
    Stretch best = laps[0];
    double best_score = -1;
    for (std::size_t i = 0; i < laps.size(); i += 1 + laps.size() / kCandidates) {
      double score = 0;
      for (int probe = 0; probe < kProbes; ++probe) {
        const int index = laps[i].from + laps[i].steps() * probe / kProbes;
        for (const int pass : passes(trace_[index].at, heading(index)))
          score += kPassSteps - length(trace_[pass].at - trace_[index].at) / step_;
      }
      if (score > best_score) best = laps[i];
      best_score = std::max(best_score, score);
    }
    return best;
  }

  /// The last part of the stretch is eased over, so that it meets the first.
  Trace cut(Stretch stretch) const {
    constexpr double kEasingSteps = 10 * kPassSteps;
    Trace lap(trace_.begin() + stretch.from, trace_.begin() + stretch.to);
    const Point shift = trace_[stretch.from].at - trace_[stretch.to].at;
    const double drift = trace_[stretch.from].height - trace_[stretch.to].height;
    for (int i = 0; i < stretch.steps(); ++i) {
      lap[i].at += shift * std::max(0.0, 1 - (stretch.steps() - i) / kEasingSteps);
      lap[i].height += drift * i / stretch.steps();
    }
    return lap;
  }

  void move_to_median(Trace& lap) const {
    constexpr int kStride = 4;
    constexpr double kBlurStrides = 1.5;
    Trace sparse;
    for (std::size_t i = 0; i < lap.size(); i += kStride) sparse.push_back(lap[i]);
    // The blur keeps this lap's own wobbles from tilting the sideways direction.
    const Loop guide = blur(points_of(sparse), kBlurStrides);
    for (int i = 0; i < static_cast<int>(guide.size()); ++i) {
      const Point way = direction_at(guide, i);
      std::vector<double> offsets;
      std::vector<double> heights;
      for (const int pass : passes(guide[i], way)) {
        offsets.push_back(cross(way, trace_[pass].at - guide[i]));
        heights.push_back(trace_[pass].height);
      }
      if (!offsets.empty())
        sparse[i] = {guide[i] + median(offsets) * left_of(way), median(heights)};
    }
    const Loop smooth = blur(points_of(sparse), 1);
    for (std::size_t i = 0; i < sparse.size(); ++i) sparse[i].at = smooth[i];
    lap = sparse;
  }

  const Trace& trace_;
  int size_;
  double step_;
};

}  // namespace

std::optional<FoundLap> find_repeated_lap(const Trace& trace, double step) {
  return LapFinder(trace, step).find();
}

}  // namespace circuit
