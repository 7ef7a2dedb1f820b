// The enhanced view's rasteriser, which fills boxes, ellipses and polygons in flat colour. Polygons
// need not be convex, because straight edges curve in that view's projection. The remastered view
// has its own rasteriser (remastered/scan.hpp), and shares only ScreenPoint with this one.
#pragma once

#include <array>

#include "revs/render/canvas.hpp"
#include "revs/render/coverage.hpp"

namespace revs {

/// A point on the screen, in subpixels. Painter measures x from the middle of the picture, so that
/// nothing depends on the picture's width.
struct ScreenPoint {
  i32 x;
  i32 y;
};

constexpr int kSubpixelBits = 4;
/// A pixel is this many subpixels wide and high.
constexpr int kPixel = 1 << kSubpixelBits;

/// The first pixel whose centre is at or past a coordinate in subpixels.
constexpr int pixel_from(i32 place) { return (place + kPixel / 2 - 1) >> kSubpixelBits; }

void fill_pixels(Pixel* first, int count, Pixel colour);

class Painter {
 public:
  static constexpr int kMaxRows = Coverage::kRows;

  void begin(const Picture& picture);
  /// Paints only in the rows from `top` to just before `bottom`.
  void clip(int top, int bottom);
  /// Paints only every other pixel, so that what is behind shows through.
  void set_see_through(bool on) { see_through_ = on; }

  /// Draw the faces of a solid with no holes in it between begin_solid() and end_solid(). Faces
  /// that meet are rounded separately, so they may miss by a row or two. end_solid() fills those
  /// seams, and nothing else.
  void begin_solid() { solid_ = true; }
  /// A seam takes the colour of the pixel below it. In see-through mode that pixel may be
  /// background, so the seam takes `see_through_colour`.
  void end_solid(Pixel see_through_colour);

  /// A box or an ellipse is measured in whole pixels, with x from the middle.
  void box(int left, int top, int right, int bottom, Pixel colour);
  void ellipse(int left, int top, int right, int bottom, Pixel colour);
  /// Fills the pixels whose centres are inside, so that neighbours neither gap nor overlap.
  void polygon(Span<const ScreenPoint> outline, Pixel colour);
  /// Like polygon(), but uses the colour `edge` outside the columns from `left` to just before
  /// `right`.
  void edged_polygon(Span<const ScreenPoint> outline, int left, int right, Pixel colour,
                     Pixel edge);
  /// Draws a line one pixel thick, which must be nearly level.
  void hairline(ScreenPoint from, ScreenPoint to, Pixel colour);

 private:
  /// The columns at which an outline crosses one row, in order. There can be many: a curved edge
  /// that runs along the middle of a row may be rounded to either side of it at each of its points.
  struct Crossings {
    i16 count;
    std::array<i16, 31> x;
  };

  template <class PaintSpan>
  void scan(Span<const ScreenPoint> outline, PaintSpan paint);
  void add_edge(ScreenPoint upper, ScreenPoint lower);
  void span(int y, int left, int right, Pixel colour);
  void expect(int left, int top, int right, int bottom);
  void fill(int y, int left, int right, Pixel colour);

  Picture picture_;
  int top_ = 0;
  int bottom_ = 0;
  bool see_through_ = false;
  bool solid_ = false;
  Coverage coverage_;
  std::array<Crossings, kMaxRows> rows_{};
};

}  // namespace revs
