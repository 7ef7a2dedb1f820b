// Collects a picture's convex polygons, puts them in order of depth, and paints them back to front.
#pragma once

#include <vector>

#include "revs/render/remastered/scan.hpp"

namespace revs::remastered {

class DisplayList {
 public:
  /// Each pixel is the average of `samples`: 1, 2 or 4.
  void begin(const Picture& picture, int samples);
  /// Later polygons are cut to this. At first it is the whole picture.
  void set_window(const Window& window);
  const Window& window() const { return window_; }

  /// In sixteenths of a pixel from the picture's top left, winding either way.
  void polygon(Span<const ScreenPoint> corners, Pixel colour, Paint paint = Paint::kSolid) {
    ScreenPoint* const kept = room();
    std::copy(corners.begin(), corners.end(), kept);
    take(corners.size(), colour, paint);
  }
  /// The commonest case, unrolled.
  void quad(ScreenPoint a, ScreenPoint b, ScreenPoint c, ScreenPoint d, Pixel colour, Paint paint) {
    const i32 top = grid_.row(std::min(std::min(a.y, b.y), std::min(c.y, d.y)));
    const i32 bottom = grid_.row(std::max(std::max(a.y, b.y), std::max(c.y, d.y)));
    if (top == bottom) return;
    ScreenPoint* const kept = room();
    kept[0] = a, kept[1] = b, kept[2] = c, kept[3] = d;
    keep(4, top, bottom, std::min(std::min(a.x, b.x), std::min(c.x, d.x)),
         std::max(std::max(a.x, b.x), std::max(c.x, d.x)), colour, paint);
  }
  /// To save a copy, up to kMostCorners may be written here, and then taken.
  static constexpr std::size_t kMostCorners = 32;
  ScreenPoint* room() { return next_corner_; }
  void take(std::size_t count, Pixel colour, Paint paint = Paint::kSolid);
  void polygon(std::initializer_list<ScreenPoint> corners, Pixel colour,
               Paint paint = Paint::kSolid) {
    polygon({corners.begin(), corners.size()}, colour, paint);
  }
  /// Across the window, from one colour to another between two heights.
  void gradient(i32 top, i32 bottom, Rgb from, Rgb to);

  /// The polygons since the last call keep their order, and are painted before any group that is
  /// nearer. Depths are in millimetres.
  void end_group(i32 depth);
  /// All that has been added so far lies behind all that follows.
  void end_layer();

  void paint();

 private:
  struct Group {
    u16 nearness;
    u16 first;
    u16 end;
  };

  // Much of a distant scene falls between two rows or columns, and is dropped.
  EMU_ALWAYS_INLINE void keep(std::size_t count, i32 top, i32 bottom, i32 left, i32 right,
                              Pixel colour, Paint paint) {
    top = std::max(top, bounds_.top);
    bottom = std::min(bottom, bounds_.bottom);
    if (top >= bottom || right <= bounds_.left || left >= bounds_.right ||
        grid_.row(left) == grid_.row(right) || next_corner_ >= last_corner_)
      return;
    shapes_[shape_count_++] = {next_corner_,
                               static_cast<i16>(top),
                               static_cast<i16>(bottom),
                               window_.left,
                               window_.right,
                               colour,
                               static_cast<u8>(count),
                               paint,
                               left < bounds_.left + 16 || right > bounds_.right - 16};
    next_corner_ += count;
  }
  void paint_band(const Picture& band, int first_row) const;

  // What does not fit is left out. The busiest frame of any known track uses under half.
  static constexpr std::size_t kCornerRoom = 120'000;

  Picture picture_;
  SampleGrid grid_;
  Window window_{};
  struct {
    i32 left;  // in sixteenths of a pixel
    i32 right;
    i32 top;  // in rows of samples
    i32 bottom;
  } bounds_{};
  std::vector<ScreenPoint> corners_;
  std::vector<Polygon> shapes_;
  std::vector<Group> groups_;
  std::vector<Group> sorted_;
  std::vector<u16> order_;
  std::vector<Pixel> band_;
  ScreenPoint* next_corner_ = nullptr;
  const ScreenPoint* last_corner_ = nullptr;
  u16 shape_count_ = 0;
  u16 group_start_ = 0;
};

}  // namespace revs::remastered
