// The 2D drawing interface for the HUD, the menus and the overlays: slanted and upright boxes,
// text, discs and chevrons, all with smooth edges. A Graphics is a cheap handle on one picture, and
// MaskCache (mask_cache.hpp) keeps the shapes from frame to frame.
//
// Layouts are written in "units", so that they suit any resolution. A unit is one pixel at 240
// lines, and px() converts units to pixels. Unless it says otherwise, every function takes pixels.
#pragma once

#include <string_view>

#include "revs/render/interpolation.hpp"
#include "revs/render/ui/mask_cache.hpp"

namespace revs::ui {

/// The colours of the UI.
namespace ink {
constexpr Rgb kNavy = 0x141A2E;
constexpr Rgb kSlate = 0x2C3654;
constexpr Rgb kDim = 0x707C9C;
constexpr Rgb kPale = 0xAAB4D0;
constexpr Rgb kWhite = 0xFFFFFF;
constexpr Rgb kYellow = 0xFFD028;
constexpr Rgb kRed = 0xE8302C;
constexpr Rgb kGreen = 0x38D868;
constexpr Rgb kPurple = 0xD078F8;
}  // namespace ink

/// A rectangle, in pixels.
struct Rect {
  int x;
  int y;
  int width;
  int height;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  /// The same rectangle, narrowed by `sides` on the left and on the right.
  Rect inset(int sides) const { return {x + sides, y, width - 2 * sides, height}; }
};

struct TextStyle {
  enum class Case : u8 { kCapitals, kMixed };
  enum class Align : u8 { kLeft, kCentre, kRight };

  int size;  // a capital's height, in units
  Rgb colour;
  Align align = Align::kLeft;
  Case letters = Case::kCapitals;
};

using Align = TextStyle::Align;
constexpr int kSubpixels = MaskCache::kSubpixels;

/// Slanted boxes and large letters lean to the right by one pixel for each this many of height.
constexpr int kLean = 6;

class Graphics {
 public:
  using Point = MaskCache::Point;

  /// Every picture is at least this many units wide and high.
  static constexpr int kWidth = 320;
  static constexpr int kHeight = 239;

  /// Scales units so that the picture is `units_high` of them high. The scale is changed if a unit
  /// would be less than a pixel, or if the picture would be less than kWidth units wide.
  Graphics(MaskCache& masks, const Picture& picture, int units_high);

  /// Converts units to the nearest number of pixels.
  int px(int units) const {
    return (units * scale_.parts + Fraction::kParts / 2) >> Fraction::kBits;
  }
  int width() const { return picture_.width; }
  int height() const { return picture_.height; }

  /// Fills a parallelogram that stands on the rectangle's bottom edge and leans to the right.
  void slanted_box(const Rect& rect, Rgb colour) const;
  void box(const Rect& rect, Rgb colour) const;
  /// Fills a rectangle so that a quarter of the picture still shows through.
  void translucent_box(const Rect& rect, Rgb colour) const;
  /// Writes one line, centred in the rectangle's height, and shifted to suit a slanted box. The
  /// text is not clipped, so left-aligned text needs no width.
  void write(const Rect& rect, std::string_view text, const TextStyle& text_style) const;
  int text_width(std::string_view text, const TextStyle& text_style) const;
  /// The centre and radius are in subpixels. The centre is rounded to a quarter of a pixel.
  void disc(Point centre, int radius, Rgb colour) const;
  /// Draws an arrowhead, `size` units across, in the middle of the rectangle. It points along
  /// `way`, which is (±1, 0) or (0, ±1).
  void chevron(const Rect& rect, Point way, int size, Rgb colour) const;
  /// Halves the whole picture's brightness.
  void dim() const;

  /// Draws any other shape. `name`, of up to 56 bits, identifies it in the cache. If it is not
  /// there, `rasterise` is called with the MaskCache, to make it.
  template <class Rasterise>
  void shape(u64 name, Point at, Point size, Rgb colour, Rasterise rasterise) const {
    masks_.draw(
        name << 8 | kOther, size, [&] { rasterise(masks_); }, picture_, at, Tint(colour));
  }

 private:
  /// The low byte of a mask's key, which keeps the names of different kinds of shape apart.
  enum Kind : u8 { kGlyph = 1, kDisc, kChevron, kOther };

  MaskCache& masks_;
  Picture picture_;
  Fraction scale_;  // the size of a unit, in pixels
};

}  // namespace revs::ui
