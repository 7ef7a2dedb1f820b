// The whole of a track: its road, and the signs beside it.
#pragma once

#include <array>

#include "revs/model/circuit_id.hpp"
#include "revs/model/tick.hpp"

namespace revs {

/// The line across the road at which a segment begins.
struct Segment {
  Vector right;
  Vector across;  // to the left edge
  i32 width = 1;
  u8 flags = 0;  // the game's: verges and corner markers
};

struct Sign {
  Vector position;
  int shape = 0;
};

class Circuit {
 public:
  static constexpr int kMaxSigns = 16;

  /// Out of line, as GCC 7 writes out a store for each segment wherever one is made.
  Circuit();

  /// `checksum` tells it from any other circuit.
  void identify(CircuitId id, u32 checksum) {
    id_ = id;
    checksum_ = checksum;
  }
  CircuitId id() const { return id_; }
  u32 checksum() const { return checksum_; }

  void clear(int length);
  void set_segment(int number, const Vector& right, const Vector& left, u8 flags);
  void add_sign(const Sign& sign);

  int length() const { return length_; }
  /// The lap's length gives the first segment again.
  const Segment& operator[](int number) const { return segments_[number == length_ ? 0 : number]; }
  Span<const Sign> signs() const { return {signs_.data(), sign_count_}; }

  /// On the road's surface.
  Vector position(const CarPlace& place) const;
  /// The way that the road runs there, turning smoothly: kSegmentLength long.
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
