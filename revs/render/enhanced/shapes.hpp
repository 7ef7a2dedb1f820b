// The game's cars, signs and markers, drawn flat as the game draws them.
#pragma once

#include <array>

#include "revs/model/artwork.hpp"
#include "revs/render/enhanced/projection.hpp"

namespace revs {

/// The colours that a shape's four colour numbers stand for.
using Palette = std::array<Pixel, 4>;
constexpr Palette kTrackPalette = {colour::kBlack, colour::kRed, colour::kWhite, colour::kGreen};

// What one of a Rectangle's measures comes to in the world. An object at a distance of D units is
// 8192 / D lines high, and as many half pixels wide; a measure is a 64th of that.
constexpr i32 kShapeWidthOf32 = 201;  // 32 measures, which are 12.6 units
constexpr i32 kShapeHeightOfOne = 4 * kUnit;

/// The game's edges are always one pixel wide. These keep their width in the world.
inline int edge_width(const Rectangle& part) {
  return part.fill == part.edge ? 0 : std::min(4, (part.right - part.left + 3) / 4);
}

/// Face on. `scale` is in 16ths.
void draw_shape(const Shape& shape, const Sighting& centre, int scale, const Palette& palette,
                const Projection& projection, Painter& painter);

}  // namespace revs
