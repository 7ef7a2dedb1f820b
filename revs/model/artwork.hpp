// The game's own drawings, as they were read from the player's disc, and its screen.
#pragma once

#include <array>

#include "revs/model/types.hpp"

namespace revs {

enum ShapeNumber : u8 {
  kFrontTyres = 0,
  kBodyAndHelmet = 1,
  kRearTyres = 2,
  kRearWing = 3,
  kWholeCar = 4,
  kCornerMarker = 6,
  kStraightSign = 7,  // a plain black board
  kBlankSign = 9,     // the later shapes are arrows, to go on it
  kShapeCount = 13,
};

/// Measured from the object's centre, right and up, in 64ths of its size.
struct Rectangle {
  int left;
  int right;
  int bottom;
  int top;
  u8 fill;  // colour numbers, 0 to 3
  u8 edge;  // down each side
};

/// A car, a sign or a marker.
class Shape {
 public:
  static constexpr std::size_t kMostRectangles = 12;

  Span<const Rectangle> rectangles() const { return {rectangles_.data(), count_}; }

  /// One that is empty, or one too many, is left out.
  void add(const Rectangle& part) {
    if (count_ < kMostRectangles && part.left < part.right && part.bottom < part.top)
      rectangles_[count_++] = part;
  }

 private:
  std::size_t count_ = 0;
  std::array<Rectangle, kMostRectangles> rectangles_{};
};

using Shapes = std::array<Shape, kShapeCount>;

/// The cockpit's screen memory: 26 rows of 40 cells, each of eight bytes, one below another.
class CockpitScreen {
 public:
  static constexpr int kColumns = 160;
  static constexpr int kRows = 208;
  static constexpr int kBytesAcross = 40;
  /// The track view counts its lines up from this row.
  static constexpr int kLineZeroRow = 160;
  static constexpr int kDashFirstRow = 117;
  static constexpr int kTyreFirstRow = 133;

  explicit CockpitScreen(const u8* bytes) : bytes_(bytes) {}

  /// The row's other bytes follow at every eighth place.
  const u8* row(int number) const { return bytes_ + number / 8 * 8 * kBytesAcross + number % 8; }

 private:
  const u8* bytes_;
};

/// The colour number of one of a screen byte's four pixels, from the left.
constexpr int mode5_pixel(int byte, int pixel) {
  return (byte >> (6 - pixel) & 2) | (byte >> (3 - pixel) & 1);
}

/// The columns of a row that belong to the car, on the left; the right is its mirror image.
struct Silhouette {
  int tyre_end;
  int dash_start;
};

struct Artwork {
  Shapes shapes;
  std::array<Silhouette, CockpitScreen::kRows> cockpit{};  // from kDashFirstRow down
};

}  // namespace revs
