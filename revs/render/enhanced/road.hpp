// The enhanced view's road, with its verges and kerbs. The game draws only the next stretch of
// road; this draws all of the circuit that is in sight. WorldRenderer calls project() and then
// draw() for each picture, and asks cover() how much of each car or sign a hill hides.
#pragma once

#include <array>

#include "revs/model/circuit.hpp"
#include "revs/render/enhanced/hills.hpp"
#include "revs/render/segment_flags.hpp"

namespace revs {

/// The strip outside one edge of a segment, as its flags describe it.
struct Verge {
  i32 width;
  Pixel colour;  // of the stripes that are not white

  static Verge of(const Segment& segment, Side side);
};

class Road {
 public:
  /// Finds the road that is in front of the driver, and its crests.
  void project(const Circuit& circuit, const Projection& projection);
  /// The verges' stripes alternate from `white_segment`, which has a white one.
  void draw(const Circuit& circuit, const Projection& projection, int white_segment,
            Painter& painter) const;

  /// A line across the road. The road is drawn as "stretches", each from one slice to the next in
  /// the list.
  struct Slice {
    Sighting right;
    Sighting left;
    i16 segment;
    i16 stretch;  // the segments from here to the next slice; 0 if no road joins them

    /// The point that is `distance` outside one edge. `of` is the slice's segment.
    Sighting beside(Side side, i32 distance, const Segment& of) const;
  };

  Span<const Slice> slices() const { return {slices_.data(), count_}; }
  /// The elevation below which something that stands by the road is hidden.
  i32 cover(const Sighting& thing) const;

 private:
  enum class Layer : u8 { kSurface, kVerges };

  void add_slice(const Circuit& circuit, const Projection& projection, int segment, int stretch);
  void find_crests();
  const Slice& nearest_slice(const Vector& place) const;
  bool doubles_back(const Slice& slice) const;
  bool clip_to_hills(const Slice& from, Layer layer, const Projection& projection,
                     Painter& painter) const;

  std::size_t count_ = 0;
  std::array<Slice, 640> slices_{};
  Hills hills_;
  int length_ = 1;       // of the lap, in segments
  int own_segment_ = 0;  // the segment that is nearest to the driver
};

}  // namespace revs
