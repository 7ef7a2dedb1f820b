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
    i32 top = INT32_MAX / 2;
    i32 bottom = INT32_MIN / 2;
    for (const ScreenPoint& corner : corners) {
      top = std::min(top, corner.y);
      bottom = std::max(bottom, corner.y);
    }
    // Most of a distant scene falls between two rows.
    if (grid_.row(top) < grid_.row(bottom)) keep(corners, top, bottom, colour, paint);
  }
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

  void keep(Span<const ScreenPoint> corners, i32 top, i32 bottom, Pixel colour, Paint paint);
  void paint_band(const Picture& band, int first_row) const;

  // What does not fit is left out. The busiest frame of any known track uses under half.
  static constexpr std::size_t kMostShapes = 32000;
  static constexpr std::size_t kMostCorners = 4 * kMostShapes;

  Picture picture_;
  SampleGrid grid_;
  Window window_{};
  std::vector<ScreenPoint> corners_;
  std::vector<Polygon> shapes_;
  std::vector<Group> groups_;
  std::vector<Group> sorted_;
  std::vector<u16> order_;
  std::vector<Pixel> band_;
  std::size_t corner_count_ = 0;
  u16 shape_count_ = 0;
  u16 group_start_ = 0;
};

}  // namespace revs::remastered
