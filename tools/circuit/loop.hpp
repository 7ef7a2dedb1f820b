// Geometry of a closed row of points, in which the last is joined to the first.
#pragma once

#include <vector>

#include "tools/circuit/point.hpp"

namespace circuit {

using Loop = std::vector<Point>;

/// Indexes a closed row with any whole number, going round as often as it takes.
template <class Row>
auto& round_at(Row& row, std::ptrdiff_t index) {
  const auto size = static_cast<std::ptrdiff_t>(row.size());
  if (size == 0) throw std::logic_error("a closed row is empty");
  return row[index >= 0 && index < size ? index : (index % size + size) % size];
}

double perimeter(const Loop& loop);
/// Evenly spaced points, about `spacing` apart, beginning at the loop's first.
Loop resample(const Loop& loop, double spacing);
std::size_t nearest_index(const Loop& loop, Point to);
Point nearest_on_segment(Point from, Point to, Point point);
Point nearest_on_loop(const Loop& loop, Point point);
/// Whether the loop encloses more of its area clockwise than anticlockwise.
bool is_clockwise(const Loop& loop);
/// The direction of travel at a point, taken over `reach` points on each side.
Point direction_at(const Loop& loop, std::ptrdiff_t index, int reach = 1);

/// The smallest upright rectangle round some points.
struct Bounds {
  explicit Bounds(const std::vector<Point>& points);
  Point size() const { return high - low; }
  Point centre() const { return (high + low) / 2.0; }

  Point low;
  Point high;
};

/// How far apart two loops are, from each to the other.
struct Misfit {
  double rms = 0;
  double worst = 0;
  Point worst_at;
};
Misfit measure_misfit(const Loop& a, const Loop& b);

/// A Gaussian blur of a closed row of points or numbers. `sigma` is in entries.
template <class Value>
std::vector<Value> blur(const std::vector<Value>& row, double sigma) {
  const int reach = static_cast<int>(3 * sigma);
  if (reach < 1) return row;
  std::vector<Value> blurred(row.size());
  double total = 0;
  for (int offset = -reach; offset <= reach; ++offset) {
    const double weight = std::exp(-0.5 * offset * offset / (sigma * sigma));
    total += weight;
    for (int i = 0; i < static_cast<int>(row.size()); ++i)
      blurred[i] += weight * round_at(row, i + offset);
  }
  for (Value& value : blurred) value /= total;
  return blurred;
}

}  // namespace circuit
