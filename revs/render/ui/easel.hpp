// The flat things that the HUD and the pages are made of: leaning slabs, lettering and discs.
#pragma once

#include <string_view>

#include "revs/render/ui/stencil.hpp"

namespace revs::ui {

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

/// In pixels. A slab's bottom edge is that of its box, and its top edge leans to the right.
struct Plate {
  int x;
  int y;
  int width;
  int height;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  Plate inset(int sides) const { return {x + sides, y, width - 2 * sides, height}; }
};

struct Lettering {
  enum class Case : u8 { kCapitals, kMixed };
  enum class Align : u8 { kLeft, kCentre, kRight };

  int size;  // a capital's height, in the easel's units
  Rgb colour;
  Align align = Align::kLeft;
  Case letters = Case::kCapitals;
};

using Align = Lettering::Align;
constexpr int kFine = Stencils::kFine;

class Easel {
 public:
  using Point = Stencils::Point;

  /// The least that a picture has, in units.
  static constexpr int kWidth = 320;
  static constexpr int kHeight = 239;

  /// The picture is taken to be `lines` units high, unless a unit would be less than a pixel, or
  /// the picture less than kWidth across.
  Easel(Stencils& stencils, const Picture& picture, int lines);

  /// Units to pixels.
  int operator()(int units) const { return (units * scale_ + 128) >> 8; }
  int width() const { return picture_.width; }
  int height() const { return picture_.height; }

  void slab(const Plate& plate, Rgb colour) const;
  /// Upright.
  void box(const Plate& plate, Rgb colour) const;
  /// An upright box that the picture shows through.
  void shade(const Plate& plate, Rgb colour) const;
  /// In the middle of the plate's height, leaning with it.
  void write(const Plate& plate, std::string_view text, const Lettering& lettering) const;
  int text_width(std::string_view text, const Lettering& lettering) const;
  /// In Stencils::kFine, to the nearest quarter of a pixel.
  void disc(Point centre, int radius, Rgb colour) const;
  /// Points along an axis: `way` is one of (±1, 0) and (0, ±1).
  void chevron(const Plate& plate, Point way, int size, Rgb colour) const;
  /// Halves the whole picture's brightness.
  void dim() const;

  /// For any other shape, which `cut` makes on the Stencils that it is given. `name` has 56 bits.
  template <class Cut>
  void shape(u64 name, Point at, Point size, Rgb colour, Cut cut) const {
    stencils_.print(
        name << 8 | kOther, size, [&] { cut(stencils_); }, picture_, at, Tint(colour));
  }

 private:
  /// The low byte of a stencil's key.
  enum Family : u8 { kGlyph = 1, kDisc, kChevron, kOther };

  Stencils& stencils_;
  Picture picture_;
  int scale_;  // pixels to 256 units
};

}  // namespace revs::ui
