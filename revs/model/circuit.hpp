// The shape of a whole circuit: its road, as a loop of short segments, and the signs beside it.
// game/surveyor.hpp fills one in from the running game. The aids, the renderers and the sound read
// it.
#pragma once

#include <array>

#include "revs/model/circuit_id.hpp"
#include "revs/model/tick.hpp"

namespace revs {

/// The line across the road at which a segment begins.
struct Segment {
  Vector right;   // a point on the right edge
  Vector across;  // from the right edge to the left
  i32 width = 1;
  u8 flags = 0;  // the game's own bits, for kerbs and corner markers
};

struct Sign {
  Vector position;
  int shape = 0;  // a ShapeNumber
};

class Circuit {
 public:
  static constexpr int kMaxSigns = 16;

  /// This is defined out of line, because GCC 7 would emit a store for every segment wherever a
  /// Circuit is constructed.
  Circuit();

  /// The checksum is that of the track file. Caches use it to notice a change of circuit.
  void identify(CircuitId id, u32 checksum) {
    id_ = id;
    checksum_ = checksum;
  }
  CircuitId id() const { return id_; }
  u32 checksum() const { return checksum_; }

  /// Starts again with `length` blank segments and no signs.
  void clear(int length);
  void set_segment(int number, const Vector& right, const Vector& left, u8 flags);
  void add_sign(const Sign& sign);

  /// The number of segments in a lap.
  int length() const { return length_; }
  /// The same, in the unit of CarPlace::along.
  i32 lap_length() const { return length_ * CarPlace::kSegment; }
  /// `number` may equal length(), which gives the first segment again.
  const Segment& operator[](int number) const { return segments_[number == length_ ? 0 : number]; }
  Span<const Sign> signs() const { return {signs_.data(), sign_count_}; }

  /// The point on the road's surface at a place.
  Vector position(const CarPlace& place) const;
  /// The direction of the road at a place, as a vector of length kSegmentLength. It turns smoothly
  /// from one segment to the next.
  Vector direction(const CarPlace& place) const;

 private:
  CircuitId id_ = CircuitId::kNone;
  u32 checksum_ = 0;
  int length_ = 1;
  std::array<Segment, kMaxSegments> segments_;
  std::size_t sign_count_ = 0;
  std::array<Sign, kMaxSigns> signs_;
};

}  // namespace revs
