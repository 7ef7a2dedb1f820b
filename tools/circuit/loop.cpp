#include "tools/circuit/loop.hpp"

#include <algorithm>
#include <limits>

namespace circuit {

double perimeter(const Loop& loop) {
  double sum = 0;
  for (std::size_t i = 0; i < loop.size(); ++i)
    sum += length(loop[(i + 1) % loop.size()] - loop[i]);
  return sum;
}

Loop resample(const Loop& loop, double spacing) {
  const double total = perimeter(loop);
  const auto count = static_cast<std::size_t>(std::max(3.0, std::round(total / spacing)));
  const double step = total / static_cast<double>(count);
  Loop even;
  double along = 0;  // from the start of this side to the next new point
  for (std::size_t i = 0; i < loop.size(); ++i) {
    const Point side = loop[(i + 1) % loop.size()] - loop[i];
    while (along < length(side) && even.size() < count) {
      even.push_back(loop[i] + along * unit(side));
      along += step;
    }
    along -= length(side);
  }
  return even;
}

std::size_t nearest_index(const Loop& loop, Point to) {
  const auto nearer = [to](Point a, Point b) { return dot(a - to, a - to) < dot(b - to, b - to); };
  return std::min_element(loop.begin(), loop.end(), nearer) - loop.begin();
}

Point nearest_on_segment(Point from, Point to, Point point) {
  const Point side = to - from;
  const double along = dot(point - from, side);
  if (along <= 0) return from;
  return along >= dot(side, side) ? to : from + side * (along / dot(side, side));
}

Point nearest_on_loop(const Loop& loop, Point point) {
  Point nearest = loop[0];
  double least = std::numeric_limits<double>::max();
  Point from = loop.back();
  for (const Point to : loop) {
    const Point candidate = nearest_on_segment(from, to, point);
    const double squared = dot(candidate - point, candidate - point);
    if (squared < least) {
      least = squared;
      nearest = candidate;
    }
    from = to;
  }
  return nearest;
}

bool is_clockwise(const Loop& loop) {
  double area = 0;
  for (std::size_t i = 1; i < loop.size(); ++i)
    area += cross(loop[i - 1] - loop[0], loop[i] - loop[0]);
  return area < 0;
}

Point direction_at(const Loop& loop, std::ptrdiff_t index, int reach) {
  return unit(round_at(loop, index + reach) - round_at(loop, index - reach));
}

Bounds::Bounds(const std::vector<Point>& points) : low(points.at(0)), high(low) {
  for (const Point point : points) {
    low = {std::min(low.real(), point.real()), std::min(low.imag(), point.imag())};
    high = {std::max(high.real(), point.real()), std::max(high.imag(), point.imag())};
  }
}

Misfit measure_misfit(const Loop& a, const Loop& b) {
  constexpr double kSamples = 1500;
  Misfit misfit;
  int count = 0;
  for (const auto& [from, to] : {std::pair(&a, &b), std::pair(&b, &a)}) {
    for (const Point point : resample(*from, perimeter(*from) / kSamples)) {
      const double distance = length(nearest_on_loop(*to, point) - point);
      misfit.rms += distance * distance;
      ++count;
      if (distance <= misfit.worst) continue;
      misfit.worst = distance;
      misfit.worst_at = point;
    }
  }
  misfit.rms = std::sqrt(misfit.rms / count);
  return misfit;
}

}  // namespace circuit
