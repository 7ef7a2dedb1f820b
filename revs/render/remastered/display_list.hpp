// Collects a picture's convex polygons, sorts them by distance, and paints them from back to front.
// The remastered view has no depth buffer, so this order is all that hides one thing behind
// another.
//
// Polygons are sorted in groups, such as one car or one tree, and keep their order within a group.
// Groups are sorted within layers, such as the sky or a mirror, which are painted in the order
// given. Viewport (viewport.hpp) adds the polygons, and scan.hpp turns each into pixels.
#pragma once

#include <vector>

#include "revs/render/remastered/scan.hpp"

namespace revs::remastered {

class DisplayList {
 public:
  /// Starts an empty list. Each pixel will be the average of `samples`, which is 1, 2 or 4.
  void begin(const Picture& picture, int samples);
  /// Clips the polygons that follow to a window. At first the window is the whole picture.
  void set_window(const Window& window);
  const Window& window() const { return window_; }

  /// Adds a polygon. Its corners are in subpixels from the picture's top left, and may wind either
  /// way.
  void polygon(Span<const ScreenPoint> corners, Pixel colour, Paint paint = Paint::kSolid) {
    ScreenPoint* const kept = corner_buffer();
    std::copy(corners.begin(), corners.end(), kept);
    commit(corners.size(), colour, paint);
  }
  /// The same for four corners, which is the commonest case and so is unrolled.
  EMU_ALWAYS_INLINE void quad(ScreenPoint a, ScreenPoint b, ScreenPoint c, ScreenPoint d, Pixel colour, Paint paint) {
    ScreenPoint* const kept = corner_buffer();
    kept[0] = a, kept[1] = b, kept[2] = c, kept[3] = d;
    Outline outline(a);
    outline.add(b, 1), outline.add(c, 2), outline.add(d, 3);
    keep(4, outline, colour, paint);
  }
  /// To save a copy, a caller may write up to kMostCorners corners at corner_buffer(), and then add
  /// them as a polygon with commit().
  static constexpr std::size_t kMostCorners = 32;
  ScreenPoint* corner_buffer() { return next_corner_; }
  void commit(std::size_t count, Pixel colour, Paint paint = Paint::kSolid);
  void polygon(std::initializer_list<ScreenPoint> corners, Pixel colour,
               Paint paint = Paint::kSolid) {
    polygon({corners.begin(), corners.size()}, colour, paint);
  }
  /// Fills the window's width with a vertical gradient. `top` and `bottom` are in subpixels.
  void gradient(i32 top, i32 bottom, Rgb from, Rgb to);

  /// Makes a group of the polygons since the last call. It is painted before any group whose
  /// `depth`, in millimetres, is less.
  void end_group(i32 depth);
  /// All that has been added so far lies behind all that follows.
  void end_layer();

  /// Darkens all that has been added, to a share of its brightness.
  void dim(Fraction brightness);
  void paint();

 private:
  struct Group {
    u16 nearness;
    u16 first;  // its polygons, as indices in shapes_
    u16 end;
  };

  /// The box that bounds a polygon's corners.
  struct Outline {
    explicit Outline(ScreenPoint first) : least(first), most(first) {}

    EMU_ALWAYS_INLINE void add(ScreenPoint corner, std::size_t index) {
      if (corner.y < least.y) highest = index;
      least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
      most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
    }

    ScreenPoint least;
    ScreenPoint most;
    std::size_t highest = 0;  // the index of the top corner
  };

  // Stores the polygon whose corners are at next_corner_, unless it would cover no sample. Much of
  // a distant scene falls between two rows or columns, and is dropped here.
  EMU_ALWAYS_INLINE void keep(std::size_t count, const Outline& outline, Pixel colour, Paint paint) {
    const i32 top = std::max(grid_.row(outline.least.y), bounds_.top);
    const i32 bottom = std::min(grid_.row(outline.most.y), bounds_.bottom);
    const i32 left = outline.least.x;
    const i32 right = outline.most.x;
    if (top >= bottom || right <= bounds_.left || left >= bounds_.right ||
        grid_.row(left) == grid_.row(right) || next_corner_ >= last_corner_)
      return;
    shapes_[shape_count_++] = {next_corner_,
                               next_corner_ + count - 1,
                               static_cast<i16>(top),
                               static_cast<i16>(bottom),
                               window_.left,
                               window_.right,
                               colour,
                               static_cast<u8>(outline.highest),
                               paint,
                               left < bounds_.left || right > bounds_.right};
    next_corner_ += count;
  }
  void paint_rows(int top, int bottom, bool in_place);

  // What does not fit is left out. The busiest frame of any known track uses under half.
  static constexpr std::size_t kCornerRoom = 120'000;

  Picture picture_;
  SampleGrid grid_;
  Window window_{};
  struct {
    i32 left;  // in subpixels
    i32 right;
    i32 top;  // in rows of samples
    i32 bottom;
  } bounds_{};
  std::vector<ScreenPoint> corners_;
  std::vector<Polygon> shapes_;
  std::vector<Group> groups_;
  std::vector<Group> sorted_;  // scratch space for the sort
  int band_bits_ = 0;  // a band has two to the power of this many rows of samples
  std::vector<std::vector<const Polygon*>> bands_;  // what each has in it, in the order of painting
  std::vector<Pixel> samples_;  // of one band
  ScreenPoint* next_corner_ = nullptr;
  const ScreenPoint* last_corner_ = nullptr;
  u16 shape_count_ = 0;
  u16 group_start_ = 0;
};

}  // namespace revs::remastered
