#include "tools/circuit/clean/ground.hpp"

#include "tools/circuit/loop.hpp"
#include "tools/circuit/text.hpp"

namespace circuit {
namespace {

constexpr double kTypicalLapMetres = 3500;

/// The lengths of a degree of longitude and of latitude, on the WGS 84 ellipsoid.
Point metres_in_degree(double latitude) {
  constexpr double kEquatorMetres = 6'378'137 * kPi / 180;
  constexpr double kEccentricitySquared = 0.00669438;
  const double angle = latitude * kPi / 180;
  const double squash = 1 - kEccentricitySquared * std::pow(std::sin(angle), 2);
  return kEquatorMetres / std::sqrt(squash) *
         Point(std::cos(angle), (1 - kEccentricitySquared) / squash);
}

}  // namespace

Ground::Ground(Drawing::Units units, const DrawnLine& line) : units_(units) {
  if (line.points.empty()) return;
  // The ends of a GPS trace may be far from the circuit.
  origin_ = line.points[line.points.size() / 2].at;
  if (units == Drawing::Units::kDegrees) metres_per_unit_ = metres_in_degree(origin_.imag());
  if (units != Drawing::Units::kNone) return;
  Loop loop;
  for (const DrawnPoint& point : line.points) loop.push_back(point.at);
  if (std::isnormal(perimeter(loop))) metres_per_unit_ *= kTypicalLapMetres / perimeter(loop);
}

Point Ground::to_metres(Point drawn) const {
  Point way = drawn - origin_;
  if (units_ == Drawing::Units::kDegrees) way.real(std::remainder(way.real(), 360));
  return {way.real() * metres_per_unit_.real(), way.imag() * metres_per_unit_.imag()};
}

std::string Ground::describe(Point metres) const {
  const Point drawn = origin_ + Point(metres.real() / metres_per_unit_.real(),
                                      metres.imag() / metres_per_unit_.imag());
  if (units_ == Drawing::Units::kDegrees)
    return "longitude " + decimal(drawn.real(), 5) + ", latitude " + decimal(drawn.imag(), 5);
  const double y = units_ == Drawing::Units::kNone ? -drawn.imag() : drawn.imag();
  return "x " + decimal(drawn.real(), 1) + ", y " + decimal(y, 1);
}

}  // namespace circuit
