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
  // Widths are divided by, so even a broken track file must give a usable one.
  constexpr i32 kNarrowest = 64 * kUnit;
  const Vector across = (left - right).wrapped();
  segments_[number] = {right.wrapped(), across,
                       std::max(to_polar(across.x, across.z).distance, kNarrowest), flags};
}

void Circuit::add_sign(const Sign& sign) {
  if (sign_count_ < signs_.size()) signs_[sign_count_++] = sign;
}

Vector Circuit::position(const CarPlace& place) const {
  const int number = modulo(place.along >> CarPlace::kSegmentBits, length_);
  const auto on = [&place](const Segment& s) {
    return s.right + s.across.scaled(place.across, CarPlace::kRoadBits);
  };
  const Vector start = on((*this)[number]);
  return start + (on((*this)[number + 1]) - start)
                     .wrapped()
                     .scaled(place.along & (CarPlace::kSegment - 1), CarPlace::kSegmentBits);
}

Vector Circuit::direction(const CarPlace& place) const {
  constexpr int kHalf = CarPlace::kSegment / 2;
  constexpr i32 kShortestChord = 30 * kUnit;
  constexpr int kScaleBits = 12;
  const Vector chord = (position({place.along + kHalf, place.across}) -
                        position({place.along - kHalf, place.across}))
                           .wrapped();
  const i32 length = std::max(to_polar(chord.x, chord.z).distance, kShortestChord);
  return chord.scaled((kSegmentLength << kScaleBits) / length, kScaleBits);
}

}  // namespace revs
