// The game's own drawings of cars, signs and the cockpit. The core ships none of them:
// game/surveyor.hpp reads them from the running game, and the renderers get them through the Scene.
#pragma once

#include <array>

#include "revs/model/types.hpp"

namespace revs {

/// The game's numbers for its objects, which index Artwork::shapes.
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

/// One part of a Shape. Its edges are measured from the object's centre, right and up, in 64ths of
/// the object's size.
struct Rectangle {
  int left;
  int right;
  int bottom;
  int top;
  u8 fill;  // colour numbers, 0 to 3
  u8 edge;  // the colour of its left and right sides
};

/// A car, a sign or a corner marker. The game draws each as a few flat rectangles.
class Shape {
 public:
  static constexpr std::size_t kMostRectangles = 12;

  Span<const Rectangle> rectangles() const { return {rectangles_.data(), count_}; }

  /// Ignores an empty rectangle, and any beyond kMostRectangles.
  void add(const Rectangle& part) {
    if (count_ < kMostRectangles && part.left < part.right && part.bottom < part.top)
      rectangles_[count_++] = part;
  }

 private:
  std::size_t count_ = 0;
  std::array<Rectangle, kMostRectangles> rectangles_{};
};

using Shapes = std::array<Shape, kShapeCount>;

/// A view of the screen memory while the game is on the track. It has 26 rows of 40 character
/// cells, and each cell is eight consecutive bytes, one below another. A byte holds four pixels.
class CockpitScreen {
 public:
  static constexpr int kColumns = 160;
  static constexpr int kRows = 208;
  static constexpr int kBytesAcross = 40;
  /// The game numbers the lines of its view of the track upwards, from this row of pixels.
  static constexpr int kLineZeroRow = 160;
  static constexpr int kDashFirstRow = 117;
  static constexpr int kTyreFirstRow = 133;

  explicit CockpitScreen(const u8* bytes) : bytes_(bytes) {}

  /// The first byte of a row of pixels. The row's other bytes follow at every eighth address.
  const u8* row(int number) const { return bytes_ + number / 8 * 8 * kBytesAcross + number % 8; }

 private:
  const u8* bytes_;
};

/// The colour number of one of a screen byte's four pixels, from the left.
constexpr int mode5_pixel(int byte, int pixel) {
  return (byte >> (6 - pixel) & 2) | (byte >> (3 - pixel) & 1);
}

/// Which pixels of one row the player's own car covers, on the left of the screen: the tyre from
/// the edge to `tyre_end`, and the dashboard from `dash_start` to the middle. The right is a mirror
/// image.
struct Silhouette {
  int tyre_end;
  int dash_start;
};

struct Artwork {
  Shapes shapes;
  std::array<Silhouette, CockpitScreen::kRows> cockpit{};  // from kDashFirstRow down
};

}  // namespace revs
