// The remastered view's rasteriser, which scan-converts one convex polygon at a time for
// DisplayList (display_list.hpp), with spans.hpp storing the pixels. To smooth edges, each row of
// pixels may be painted as two or four rows of samples, each at its own height and sideways offset.
// resolve() then averages them.
#pragma once

#include "revs/render/colour.hpp"
#include "revs/render/painter.hpp"

namespace revs::remastered {

/// How a polygon is combined with what is behind it.
enum class Paint : u8 {
  kSolid,
  kShadow,  // darkens the ground, and adds its own colour, at most kSkyLight
  kHalfOpaque,
  kQuarterOpaque,
  kGradient,  // see DisplayList::gradient()
};

/// The colour of a shadow: a little blue, because the sky still lights what is in it.
constexpr Pixel kSkyLight = 2;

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
  const ScreenPoint* first;  // its corners
  const ScreenPoint* last;
  i16 top;  // in rows of samples
  i16 bottom;
  i16 left;  // of its window
  i16 right;
  i32 highest;  // the y of its top corner
  Pixel colour;
  Paint paint;
  bool overhangs;  // it reaches beyond the window's sides
};

/// Room for some rows of samples. A picture is painted a band at a time, so that the band stays
/// in the processor's cache.
struct Band {
  /// The rasteriser can count this many samples, from the first to the last.
  static constexpr int kMostSamples = 1 << 18;
  /// It may read this many beyond the last, and write them back unchanged.
  static constexpr int kOverrun = 8;

  Pixel* samples;
  int pitch;
  SampleGrid grid;
  int top;  // in rows of samples
  int bottom;

  /// With two samples to a pixel, rows are `pitch` and a half apart, rounded down. The half that is
  /// lost on every other row is what sets that row's samples to one side, at no cost.
  Pixel* row(int number) const {
    const std::ptrdiff_t rows = number - top;
    return samples + rows * pitch + (grid.bits == 1 ? rows / 2 : 0);
  }
};

/// Paints the samples that are inside each polygon that `order` gives the index of. Polygons which
/// share an edge leave no crack.
void scan(const Polygon* polygons, Span<const u16> order, const Band& band);

/// Averages a band's rows of samples into the picture's rows of pixels. The picture must be at
/// least eight pixels wide.
void resolve(const Band& band, const Picture& picture);

}  // namespace revs::remastered
