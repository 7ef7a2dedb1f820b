// Draws the road of the whole circuit, with its verges and kerbs.
#pragma once

#include <array>

#include "revs/model/circuit.hpp"
#include "revs/render/enhanced/hills.hpp"

namespace revs {

enum class Side : u8 { kRight, kLeft };

/// The strip outside one edge of a segment, as its flags describe it.
struct Verge {
  i32 width;
  Pixel colour;  // of the stripes that are not white

  static Verge of(const Segment& segment, Side side);
};

class Road {
 public:
  /// Finds the road that is in front of the driver, and its crests.
  void look(const Circuit& circuit, const Projection& projection);
  void draw(const Circuit& circuit, const Projection& projection, int white_segment,
            Painter& painter) const;

  /// A line across the road. The next in the list is the far end of its stretch, if it has one.
  struct Slice {
    Sighting right;
    Sighting left;
    i16 segment;
    i16 stretch;  // in segments

    /// The point this far outside one edge.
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
  int length_ = 1;
  int own_segment_ = 0;
};

}  // namespace revs
