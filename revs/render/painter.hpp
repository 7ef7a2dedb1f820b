// Fills spans, boxes and polygons in one colour, within a band of a picture's rows.
#pragma once

#include <array>

#include "revs/render/canvas.hpp"
#include "revs/render/coverage.hpp"

namespace revs {

/// In sixteenths of a pixel. x is from the middle, so that nothing depends on the picture's width.
struct ScreenPoint {
  i32 x;
  i32 y;
};

constexpr int kSubpixelBits = 4;

/// The first pixel whose centre is at or past a place.
constexpr int pixel_from(i32 place) { return (place + 7) >> kSubpixelBits; }

void fill_pixels(Pixel* first, int count, Pixel colour);

class Painter {
 public:
  static constexpr int kMaxRows = Coverage::kRows;

  void begin(const Picture& picture);
  /// Paints only in the rows from `top` to just before `bottom`.
  void clip(int top, int bottom);
  /// Paints only every other pixel, so that what is behind shows through.
  void set_see_through(bool on) { see_through_ = on; }

  /// Between these go the faces of something with no holes in it. Faces that meet are rounded
  /// separately, so they may miss by a row or two; the end closes those seams, and nothing else.
  void begin_solid() { solid_ = true; }
  /// A seam takes the colour below it, unless that may be the background showing through.
  void end_solid(Pixel see_through_colour);

  /// In whole pixels, with x from the middle.
  void box(int left, int top, int right, int bottom, Pixel colour);
  void ellipse(int left, int top, int right, int bottom, Pixel colour);
  /// Fills the pixels whose centres are inside, so that neighbours neither gap nor overlap.
  void polygon(Span<const ScreenPoint> outline, Pixel colour);
  /// The same, but in another colour outside the columns from `left` to just before `right`.
  void edged_polygon(Span<const ScreenPoint> outline, int left, int right, Pixel colour,
                     Pixel edge);
  /// A line that is nearly level, one pixel thick.
  void hairline(ScreenPoint from, ScreenPoint to, Pixel colour);

 private:
  /// A flat shape's outline curves, in a cylindrical view. Where it runs along the middle of a row,
  /// rounding may take it across at any of its points.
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
