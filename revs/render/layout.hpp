// The size of a wide picture, and where the game's own 160 x 208 screen falls in it. Each of the
// game's pixels becomes a whole number of the picture's: 2 x 1, 4 x 2, 6 x 3 or 9 x 5, at 240, 480,
// 720 or 1080 lines. The game's screen is centred, and stands on the bottom edge.
#pragma once

#include <algorithm>
#include <array>

#include "revs/model/artwork.hpp"
#include "revs/model/settings.hpp"

namespace revs {

struct Layout {
  static constexpr int kColumns = CockpitScreen::kColumns;
  static constexpr int kRows = CockpitScreen::kRows;
  static constexpr int kWidestPixel = 9;  // the greatest pixel_width
  static constexpr int kLineZeroRow = CockpitScreen::kLineZeroRow;

  int width = 0;  // of the whole picture, in pixels
  int height = 0;
  int pixel_width = 0;  // of one of the game's pixels
  int pixel_height = 0;

  /// 4:3 spans the game's 160 columns exactly. The width is even, so that every ratio has the
  /// same pixels in its middle.
  static constexpr Layout of(Aspect aspect, int lines) {
    if (aspect == Aspect::k1To1) {
      // The menus need the width of the game's screen, so there is no smaller square.
      const int side = std::max(lines, 2 * kColumns);
      const int size = side / (2 * kColumns);
      return {side, side, 2 * size, size};
    }
    constexpr std::array<std::array<int, 2>, 6> kRatios = {
        {{4, 3}, {3, 2}, {16, 10}, {16, 9}, {21, 9}, {32, 9}}};
    const auto& ratio = kRatios[static_cast<int>(aspect)];
    const int half_width = (lines * ratio[0] + ratio[1]) / (2 * ratio[1]);
    return {2 * half_width, lines, lines / 120, lines / kRows};
  }

  /// Two players' views are one above the other, unless the picture is twice as wide as it is high.
  constexpr bool splits_sideways() const { return width > 2 * height; }

  /// The layout of one player's half of a split screen, less a gap between the halves. The game's
  /// pixels are made as big as will fit, at the cost of some rows of sky.
  constexpr Layout half() const {
    constexpr int kRowsNeeded = 178;  // of the game's 208, leaving out 30 of sky
    const int half_width = splits_sideways() ? width / 4 * 2 - 2 : width;
    const int half_height = splits_sideways() ? height : height / 2 - 1;
    const int size = std::clamp(std::min(half_width / (2 * kColumns), half_height / kRowsNeeded), 1,
                                kWidestPixel / 2);
    return {half_width, half_height, 2 * size, size};
  }

  /// These convert a column or row of the game's screen to one of the picture.
  constexpr int x(int column) const { return width / 2 + (column - kColumns / 2) * pixel_width; }
  constexpr int y(int row) const { return height - (kRows - row) * pixel_height; }
};

}  // namespace revs
