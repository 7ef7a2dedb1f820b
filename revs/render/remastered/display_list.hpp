// Collects a picture's convex polygons, sorts them by distance, and paints them from back to front.
// The remastered view has no depth buffer, so this order is all that hides one thing behind
// another.
//
// Polygons are sorted in groups, such as one car or one tree, and keep their order within a group.
// Groups are sorted within layers, such as the sky or a mirror, which are painted in the order
// given. Viewport (viewport.hpp) adds the polygons, and scan.hpp turns each into pixels.
#pragma once

#include <vector>

#include "revs/render/remastered/occlusion.hpp"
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
  EMU_ALWAYS_INLINE void quad(ScreenPoint a, ScreenPoint b, ScreenPoint c, ScreenPoint d,
                              Pixel colour, Paint paint) {
    ScreenPoint* const kept = corner_buffer();
    kept[0] = a, kept[1] = b, kept[2] = c, kept[3] = d;
    keep(4, ScreenBox::around(a, b, c, d), colour, paint);
  }
  /// To save a copy, a caller may write up to kMostCorners corners at corner_buffer(), and then add
  /// them as a polygon with commit().
  static constexpr std::size_t kMostCorners = 32;
  ScreenPoint* corner_buffer() { return next_corner_; }
  void commit(std::size_t count, Pixel colour, Paint paint = Paint::kSolid);
  /// The same, with each corner given by `corner(index)`. There must be at least one.
  template <class Corner>
  EMU_ALWAYS_INLINE void polygon(std::size_t count, Corner corner, Pixel colour,
                                 Paint paint = Paint::kSolid) {
    ScreenPoint* const kept = corner_buffer();
    ScreenBox box = ScreenBox::around(kept[0] = corner(0));
    for (std::size_t i = 1; i < count; ++i) box.add(kept[i] = corner(i));
    keep(count, box, colour, paint);
  }
  /// The same again, for a caller that knows the exact box around the corners.
  template <class Corner>
  EMU_ALWAYS_INLINE void polygon(std::size_t count, Corner corner, const ScreenBox& box,
                                 Pixel colour) {
    ScreenPoint* const kept = corner_buffer();
    if (!keep(count, box, colour, Paint::kSolid)) return;
    for (std::size_t i = 0; i < count; ++i) kept[i] = corner(i);
  }
  void polygon(std::initializer_list<ScreenPoint> corners, Pixel colour,
               Paint paint = Paint::kSolid) {
    polygon({corners.begin(), corners.size()}, colour, paint);
  }
  /// Fills the window's width with a vertical gradient. `top` and `bottom` are in subpixels.
  void gradient(i32 top, i32 bottom, Rgb from, Rgb to);

  /// What is known to be hidden in the present window.
  Occlusion& occlusion() { return occlusion_; }
  /// Returns whether any of a box that is at least `depth` millimetres ahead may be seen. If so,
  /// the rest of this group is clipped to the rows of it that may be.
  bool clip_to_visible(ScreenBox box, i32 depth);
  /// Clips all that follows to the rows above a height, or to the whole window again.
  void set_floor(i32 y);
  void clear_floor() { set_floor(kPixel * window_.bottom); }

  /// Makes a group of the polygons since the last call. It is painted before any group whose
  /// `depth`, in millimetres, is less.
  void end_group(i32 depth) {
    rows_ = open_rows_;
    if (group_start_ == shape_count_) return;
    // A depth is shifted to fit 16 bits, which gives steps of 3 cm out to 2 km.
    const auto nearness = static_cast<u16>(0xFFFF - std::clamp<i32>(depth >> 5, 0, 0xFFFF));
    groups_[group_count_++] = {nearness, static_cast<u16>(group_start_),
                               static_cast<u16>(shape_count_)};
    group_start_ = shape_count_;
  }
  /// All that has been added so far lies behind all that follows.
  void end_layer();

  /// Darkens all that has been added, to a share of its brightness.
  void dim(Fraction brightness);
  void paint();

 private:
  struct alignas(8) Group {
    u16 nearness;
    u16 first;  // its polygons, as indices in shapes_
    u16 end;
  };

  /// A range of rows of samples.
  struct Rows {
    i32 top;
    i32 bottom;
  };

  // What does not fit is left out. The busiest frame of any known track uses under half.
  static constexpr std::size_t kCornerRoom = 120'000;
  static constexpr std::size_t kMostShapes = kCornerRoom / 4;

  /// SampleGrid::row(), with its sums done beforehand.
  i32 row_at(i32 y) const { return (y + row_rounding_) >> row_bits_; }

  // Stores the polygon whose corners are at next_corner_, unless it would cover no sample. Much of
  // a distant scene falls between two rows or columns, and is dropped here.
  EMU_ALWAYS_INLINE bool keep(std::size_t count, const ScreenBox& box, Pixel colour, Paint paint) {
    const i32 top = std::max(row_at(box.least.y), rows_.top);
    const i32 bottom = std::min(row_at(box.most.y), rows_.bottom);
    if (top >= bottom || row_at(box.least.x) == row_at(box.most.x)) return false;
    const bool overhangs = box.least.x < left_ || box.most.x > right_;
    if (overhangs && (box.most.x <= left_ || box.least.x >= right_)) return false;
    ScreenPoint* const first = next_corner_;
    if (first >= last_corner_ || shape_count_ == kMostShapes) return false;
    next_corner_ += count;
    Polygon& shape = shapes_[shape_count_++];
    shape.first = first;
    shape.last = next_corner_ - 1;
    shape.top = static_cast<i16>(top);
    shape.bottom = static_cast<i16>(bottom);
    shape.left = window_.left;
    shape.right = window_.right;
    shape.highest = box.least.y;
    shape.colour = colour;
    shape.paint = paint;
    shape.overhangs = overhangs;
    return true;
  }
  void paint_rows(int top, int bottom, bool in_place);

  Picture picture_;
  SampleGrid grid_;
  i32 row_rounding_ = 0;
  int row_bits_ = 0;
  Window window_{};
  i32 left_ = 0;  // the window's sides, in subpixels
  i32 right_ = 0;
  Rows open_rows_{};  // those of the window that are above the floor
  Rows rows_{};       // those of them that the present group may be seen in
  Occlusion occlusion_;

  std::vector<ScreenPoint> corners_;
  ScreenPoint* next_corner_ = nullptr;
  const ScreenPoint* last_corner_ = nullptr;
  std::vector<Polygon> shapes_;
  std::size_t shape_count_ = 0;
  std::vector<Group> groups_;  // of the present layer
  std::vector<Group> sorted_;  // scratch space for the sort
  std::size_t group_count_ = 0;
  std::size_t group_start_ = 0;

  int band_bits_ = 0;  // a band has two to the power of this many rows of samples
  /// For each band there is room for kMostShapes indices in shapes_, in the order of painting.
  std::vector<u16> orders_;
  std::vector<u16*> order_ends_;
  std::vector<Pixel> samples_;  // of one band
};

}  // namespace revs::remastered
