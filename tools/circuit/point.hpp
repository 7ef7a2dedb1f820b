// Points on the ground, and the error that every part of revs-circuit throws.
#pragma once

#include <cmath>
#include <complex>
#include <stdexcept>
#include <string>

namespace circuit {

/// The real part is east and the imaginary part north, so a positive angle is a turn to the left.
using Point = std::complex<double>;

constexpr double kPi = 3.14159265358979323846;

inline double dot(Point a, Point b) { return a.real() * b.real() + a.imag() * b.imag(); }
/// Positive if `b` points to the left of `a`.
inline double cross(Point a, Point b) { return a.real() * b.imag() - a.imag() * b.real(); }
/// Several times quicker than std::abs, which guards against an overflow that cannot happen here.
inline double length(Point a) { return std::sqrt(dot(a, a)); }
inline Point unit(Point a) { return length(a) > 0 ? a / length(a) : Point(1); }
inline Point left_of(Point a) { return {-a.imag(), a.real()}; }
/// The turn in radians from one direction to another, between -pi and pi.
inline double turn_between(Point a, Point b) { return std::atan2(cross(a, b), dot(a, b)); }

/// The user's file or request cannot be used. The message is for them, and says where and why.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace circuit
