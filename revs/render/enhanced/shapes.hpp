// Draws the game's own shapes for cars, signs and corner markers in the enhanced view. Each is a
// list of rectangles (model/artwork.hpp), drawn flat and facing the eye as the game draws it.
#pragma once

#include <array>

#include "revs/model/artwork.hpp"
#include "revs/render/enhanced/projection.hpp"

namespace revs {

/// The colours that a shape's four colour numbers stand for.
using Palette = std::array<Pixel, 4>;
constexpr Palette kTrackPalette = {colour::kBlack, colour::kRed, colour::kWhite, colour::kGreen};

// A Rectangle is measured in "shape units", which are 64ths of its object's size. At a distance of
// D of the game's units, an object is 8192 / D lines high, and as many half pixels wide. These are
// the lengths in the world that result.
constexpr i32 kShapeWidthOf32 = 201;  // the width of 32 shape units
constexpr i32 kShapeHeightOfOne = 4 * kUnit;

/// The width of the border down each side of a rectangle, in shape units. The game's borders are
/// always one pixel wide, but these shrink with distance.
inline int edge_width(const Rectangle& part) {
  return part.fill == part.edge ? 0 : std::min(4, (part.right - part.left + 3) / 4);
}

constexpr int kFullScale = 16;

/// `scale` enlarges or shrinks the shape, and is kFullScale for its usual size.
void draw_shape(const Shape& shape, const Sighting& centre, int scale, const Palette& palette,
                const Projection& projection, Painter& painter);

}  // namespace revs
