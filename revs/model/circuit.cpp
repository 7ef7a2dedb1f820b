#include "revs/model/circuit.hpp"

#include <algorithm>

#include "revs/model/trig.hpp"

namespace revs {

Circuit::Circuit() = default;

void Circuit::clear(int length) {
  length_ = length;
  std::fill_n(segments_.begin(), length, Segment{});
  sign_count_ = 0;
}

void Circuit::set_segment(int number, const Vector& right, const Vector& left, u8 flags) {
  const Vector across = (left - right).wrapped();
  segments_[number] = {right.wrapped(), across,
                       std::max(to_polar(across.x, across.z).distance, 64 * kUnit), flags};
}

void Circuit::add_sign(const Sign& sign) {
  if (sign_count_ < signs_.size()) signs_[sign_count_++] = sign;
}

Vector Circuit::position(const CarPlace& place) const {
  const int number = modulo(place.along >> 8, length_);
  const auto on = [&place](const Segment& s) {
    return s.right + s.across.scaled(place.across, 12);
  };
  const Vector start = on((*this)[number]);
  return start + (on((*this)[number + 1]) - start).wrapped().scaled(place.along & 0xFF, 8);
}

Vector Circuit::direction(const CarPlace& place) const {
  const Vector chord =
      (position({place.along + 128, place.across}) - position({place.along - 128, place.across}))
          .wrapped();
  const i32 length = std::max(to_polar(chord.x, chord.z).distance, 30 * kUnit);
  return chord.scaled((kSegmentLength << 12) / length, 12);
}

}  // namespace revs
