// The game's cars, signs and markers. Each is a few rectangles, read here from its memory.
#pragma once

#include <array>

#include "revs/game/memory.hpp"
#include "revs/render/classic/projection.hpp"

namespace revs {

enum ShapeNumber : u8 {
  kFrontTyres = 0,
  kBodyAndHelmet = 1,
  kRearTyres = 2,
  kRearWing = 3,
  kWholeCar = 4,
  kCornerMarker = 6,
  kBlankSign = 9,  // the later shapes are arrows, to go on it
  kShapeCount = 13,
};

/// The colours that a shape's four colour numbers stand for.
using Palette = std::array<Pixel, 4>;
constexpr Palette kTrackPalette = {colour::kBlack, colour::kRed, colour::kWhite, colour::kGreen};

/// Measured from the object's centre, right and up, in 64ths of its size.
struct Rectangle {
  int left;
  int right;
  int bottom;
  int top;
  u8 fill;
  u8 edge;  // down each side

  /// The game's edges are always one pixel wide. These keep their width in the world.
  int edge_width() const { return fill == edge ? 0 : std::min(4, (right - left + 3) / 4); }
};

class Shape {
 public:
  /// What a 64th of an object's size comes to in the world: 8192 / distance is its size in lines,
  /// and in half pixels.
  static constexpr i32 kWidthStep = 201;  // in 32nds of a kUnit's sixteenth
  static constexpr i32 kHeightStep = 4 * kUnit;

  Shape() = default;
  Shape(ConstMemory memory, int number);

  Span<const Rectangle> rectangles() const { return {rectangles_.data(), count_}; }

  /// Face on, as the game draws it. `scale` is in 16ths.
  void draw(const Sighting& centre, int scale, const Palette& palette, const Projection& projection,
            Painter& painter) const;

 private:
  void add(int left, int right, int bottom, int top, int colours);

  std::size_t count_ = 0;
  std::array<Rectangle, 12> rectangles_{};
};

using Shapes = std::array<Shape, kShapeCount>;

Shapes read_shapes(ConstMemory memory);

}  // namespace revs
