// The remastered view's rasteriser, which scan-converts one convex polygon at a time for
// DisplayList (display_list.hpp), eight pixels to a store. To smooth edges, each row of pixels may
// be painted as two or four rows of samples, each at its own height and sideways offset. resolve()
// then averages them.
#pragma once

#include "revs/render/colour.hpp"
#include "revs/render/painter.hpp"

namespace revs::remastered {

/// How a polygon is combined with what is behind it.
enum class Paint : u8 {
  kSolid,
  kShadow,  // darkens the ground
  kHalfOpaque,
  kQuarterOpaque,
  kGradient,  // see DisplayList::gradient()
};

/// A clipping rectangle, in pixels. Its right and bottom edges are outside it.
struct Window {
  i16 left;
  i16 top;
  i16 right;
  i16 bottom;
};

/// There are two to the power of `bits` rows of samples to a row of pixels.
struct SampleGrid {
  int bits = 0;

  /// The distance between rows of samples, in subpixels.
  constexpr i32 spacing() const { return kPixel >> bits; }
  /// The first row of samples at or below a height.
  constexpr i32 row(i32 y) const { return (y + spacing() / 2 - 1) >> (kSubpixelBits - bits); }
  constexpr i32 y(i32 row) const { return row * spacing() + spacing() / 2; }
};

struct Polygon {
  const ScreenPoint* corners;
  i16 top;  // in rows of samples
  i16 bottom;
  i16 left;  // of its window
  i16 right;
  Pixel colour;
  u8 count;
  Paint paint;
  bool overhangs;  // it may reach beyond the window's sides
};

/// Paints the samples that are inside a polygon, so that polygons which share an edge leave no
/// crack. `band` holds the rows of samples from `first_row` on.
void scan(const Polygon& polygon, SampleGrid grid, const Picture& band, int first_row);

/// Averages a band's rows of samples into rows of pixels. Both pictures must be at least eight
/// pixels wide.
void resolve(const Picture& band, const Picture& out);

}  // namespace revs::remastered
