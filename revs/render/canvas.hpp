// Picture, the block of RGB565 pixels that every renderer draws into, and Canvas, which draws plain
// boxes and text on one in the BBC Micro's font and eight colours. Canvas serves the few things
// that should look like the BBC's own output. The menus and the HUD use ui/graphics.hpp instead.
#pragma once

#include <string_view>

#include "emu/bbc/monitor.hpp"
#include "revs/model/types.hpp"

namespace revs {

using emu::Pixel;

namespace colour {
constexpr Pixel kBlack = emu::to_pixel(0);
constexpr Pixel kRed = emu::to_pixel(1);
constexpr Pixel kGreen = emu::to_pixel(2);
constexpr Pixel kYellow = emu::to_pixel(3);
constexpr Pixel kBlue = emu::to_pixel(4);
constexpr Pixel kMagenta = emu::to_pixel(5);
constexpr Pixel kCyan = emu::to_pixel(6);
constexpr Pixel kWhite = emu::to_pixel(7);
}  // namespace colour

/// A view of a rectangle of pixels. It does not own them.
struct Picture {
  Pixel* pixels = nullptr;
  int width = 0;
  int height = 0;
  int pitch = 0;  // from one row to the next, in pixels

  Pixel* row(int y) const { return pixels + static_cast<std::ptrdiff_t>(y) * pitch; }
  Picture part(int x, int y, int columns, int rows) const {
    return {row(y) + x, columns, rows, pitch};
  }
};

/// A square drawing area, kSize units wide, in the middle of a picture. A unit is the largest whole
/// number of pixels that fits.
class Canvas {
 public:
  static constexpr int kSize = 240;
  static constexpr int kCharacter = 8;  // the width and height of a character, in units

  explicit Canvas(const Picture& picture) : Canvas(picture, kSize) {}

  /// Puts the square at the top of the picture instead, with `scale` pixels to a unit.
  struct Top {
    int scale;
  };
  Canvas(const Picture& picture, Top top)
      : picture_(picture),
        scale_(top.scale),
        left_((picture.width - kSize * scale_) / 2),
        top_(0) {}

  void fill(int x, int y, int width, int height, Pixel colour) const;
  void text(int x, int y, std::string_view text, Pixel colour) const;
  void centred_text(int y, std::string_view text, Pixel colour) const;
  /// Draws a band of a chequered flag, two squares deep.
  void chequers(int x, int y, int width) const;

 private:
  Canvas(const Picture& picture, int height);

  Picture picture_;
  int scale_;
  int left_;
  int top_;
};

}  // namespace revs
