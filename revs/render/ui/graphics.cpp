#include "revs/render/ui/graphics.hpp"

#include <cstring>

#include "revs/render/painter.hpp"
#include "revs/render/stroke_font.hpp"

namespace revs::ui {
namespace {

/// The measurements of the stroke font at one size, in pixels. Strokes are a whole number of pixels
/// thick, and lie on whole pixels, so that small text is sharp.
struct FontMetrics {
  explicit FontMetrics(int pixels)
      : height(std::max(pixels, kGlyphHeight + 1)),
        weight(height < 9 ? 1 : std::max((height + 2) / 6, 2)),
        rise(height - weight),
        span((rise * 2 + 2) / 3),
        gap(std::max((height + 3) / 6, 1)),
        leans(height >= 11) {}

  static bool is_narrow(char character) {
    return character == '.' || character == ':' || character == '!' || character == ',' ||
           character == '\'';
  }
  int advance(char character) const {
    if (character == ' ') return span;
    return (is_narrow(character) ? 2 * (span / 4) : span) + weight + gap;
  }
  int width(std::string_view text) const {
    int total = 0;
    for (const char character : text) total += advance(character);
    return std::max(total - gap, 0);
  }

  /// The size of one character's mask, with room for its lean and for a descender.
  MaskCache::Point cell() const {
    return {span + weight + 2 * margin(), rise * (kGlyphHeight + 2) / kGlyphHeight + weight + 2};
  }
  int margin() const { return leans ? height / kLean + 1 : 0; }

  /// Where a point of the font's grid falls in a character's mask, in subpixels.
  MaskCache::Point place(int column, int row, char character) const {
    // A point is measured from the nearer edge, so that a letter's two sides are rounded alike.
    const auto snap = [](int step, int steps, int pixels) {
      const auto part = [&](int count) { return (count * pixels + steps / 2) / steps; };
      return 2 * step <= steps || step > steps ? part(step) : pixels - part(steps - step);
    };
    const int shift = is_narrow(character) ? span / 4 - snap(2, kGlyphWidth, span) : 0;
    const int y = snap(row, kGlyphHeight, rise) * kSubpixels + weight * kSubpixels / 2;
    const int x =
        (margin() + shift + snap(column, kGlyphWidth, span)) * kSubpixels + weight * kSubpixels / 2;
    return {x + (leans ? (height * kSubpixels / 2 - y) / kLean : 0), y};
  }

  int height;  // of a capital
  int weight;  // the thickness of a stroke
  int rise;    // from the middle of a capital's bottom stroke to the middle of its top one
  int span;    // the same, from left to right
  int gap;     // between characters
  bool leans;  // small text is upright, because leaning would blur it
};

}  // namespace

Graphics::Graphics(MaskCache& masks, const Picture& picture, int units_high)
    : masks_(masks),
      picture_(picture),
      scale_(std::max(std::min(Fraction::ratio(picture.height, units_high),
                               Fraction::ratio(picture.width, kWidth)),
                      kWhole)) {}

void Graphics::slanted_box(const Rect& rect, Rgb colour) const {
  const Tint tint(colour);
  const int first = std::max(rect.y, 0);
  const int end = std::min(rect.bottom(), picture_.height);
  const int x = std::max(rect.x, 0);
  const int width = std::min(rect.right(), picture_.width - 1 - rect.height / kLean) - x;
  if (width <= 0) return;
  for (int y = first; y < end; ++y) {
    // Each row is shifted by a fraction of a pixel, so the pixel at each end is partly covered.
    const u32 lean = static_cast<u32>(2 * (rect.bottom() - y) - 1) * Tint::kOpaque / (2 * kLean);
    const u32 share = lean % Tint::kOpaque;
    Pixel* const left = picture_.row(y) + x + lean / Tint::kOpaque;
    tint.cover(left[0], Tint::kOpaque - share);
    fill_pixels(left + 1, width - 1, tint.pixel());
    tint.cover(left[width], share);
  }
}

void Graphics::box(const Rect& rect, Rgb colour) const {
  const int x = std::max(rect.x, 0);
  const int width = std::min(rect.right(), picture_.width) - x;
  for (int y = std::max(rect.y, 0); width > 0 && y < std::min(rect.bottom(), picture_.height); ++y)
    fill_pixels(picture_.row(y) + x, width, Tint(colour).pixel());
}

void Graphics::translucent_box(const Rect& rect, Rgb colour) const {
  const Tint tint(colour);
  const int right = std::min(rect.right(), picture_.width);
  for (int y = std::max(rect.y, 0); y < std::min(rect.bottom(), picture_.height); ++y) {
    Pixel* const row = picture_.row(y);
    for (int x = std::max(rect.x, 0); x < right; ++x) tint.cover(row[x], Tint::kOpaque * 3 / 4);
  }
}

int Graphics::text_width(std::string_view text, const TextStyle& text_style) const {
  return FontMetrics(px(text_style.size)).width(text);
}

void Graphics::write(const Rect& rect, std::string_view text, const TextStyle& text_style) const {
  if (text.empty()) return;
  const FontMetrics font(px(text_style.size));
  const Tint tint(text_style.colour);
  const Point cell = font.cell();
  const int spare = rect.width - font.width(text);
  Point at = {rect.x + spare * static_cast<int>(text_style.align) / 2 +
                  (rect.height + kLean) / (2 * kLean) - font.margin(),
              rect.y + (rect.height - font.height) / 2};
  for (const char character : text) {
    const bool small =
        text_style.letters == TextStyle::Case::kMixed && character >= 'a' && character <= 'z';
    const auto rasterise = [&] {
      for_each_stroke_of(
          small ? small_letter_outline(character) : glyph_outline(character), [&](const Stroke& s) {
            masks_.stroke(font.place(s.from_x, s.from_y, character),
                          font.place(s.to_x, s.to_y, character), font.weight * kSubpixels / 2);
          });
    };
    const u64 name =
        static_cast<u64>(font.height) << 9 | u64{small} << 8 | static_cast<u8>(character);
    if (character != ' ') masks_.draw(name << 8 | kGlyph, cell, rasterise, picture_, at, tint);
    at.x += font.advance(character);
  }
}

void Graphics::disc(Point centre, int radius, Rgb colour) const {
  constexpr int kStep = kSubpixels / 4;
  if (centre.x < 0 || centre.y < 0) return;
  const int reach = radius / kSubpixels + 1;
  // There is a mask for each position within a pixel, so that a disc moves smoothly.
  const Point phase = {centre.x % kSubpixels / kStep, centre.y % kSubpixels / kStep};
  const auto rasterise = [&] {
    masks_.disc({reach * kSubpixels + phase.x * kStep, reach * kSubpixels + phase.y * kStep},
                radius);
  };
  const u64 name = static_cast<u64>(radius) << 4 | static_cast<u64>(phase.x << 2 | phase.y);
  masks_.draw(name << 8 | kDisc, {2 * reach + 1, 2 * reach + 1}, rasterise, picture_,
              {centre.x / kSubpixels - reach, centre.y / kSubpixels - reach}, Tint(colour));
}

void Graphics::chevron(const Rect& rect, Point way, int size, Rgb colour) const {
  const int arm = px(size) / 2;
  const int weight = std::max(arm * 2 / 3, 1);
  const int side = 2 * arm + weight + 2;
  const auto rasterise = [&] {
    const int middle = side * kSubpixels / 2;
    const Point tip = {middle + way.x * (arm / 2) * kSubpixels,
                       middle + way.y * (arm / 2) * kSubpixels};
    for (const int arm_side : {-1, 1}) {
      masks_.stroke(tip,
                    {tip.x + (arm_side * way.y - way.x) * arm * kSubpixels,
                     tip.y + (arm_side * way.x - way.y) * arm * kSubpixels},
                    weight * kSubpixels / 2);
    }
  };
  const u64 name = static_cast<u64>(arm) << 4 | static_cast<u64>((way.x + 1) << 2 | (way.y + 1));
  masks_.draw(
      name << 8 | kChevron, {side, side}, rasterise, picture_,
      {rect.x + (rect.width - side + rect.height / kLean) / 2, rect.y + (rect.height - side) / 2},
      Tint(colour));
}

void Graphics::dim() const {
  // Four pixels are halved at once. The mask removes the bit that each channel shifts into the
  // next.
  constexpr u64 kHalved = 0x7BEF7BEF7BEF7BEF;
  for (int y = 0; y < picture_.height; ++y) {
    Pixel* pixel = picture_.row(y);
    Pixel* const end = pixel + picture_.width;
    for (; end - pixel >= 4; pixel += 4) {
      u64 four;
      std::memcpy(&four, pixel, sizeof four);
      four = four >> 1 & kHalved;
      std::memcpy(pixel, &four, sizeof four);
    }
    for (; pixel != end; ++pixel) *pixel = static_cast<Pixel>(*pixel >> 1 & 0x7BEF);
  }
}

}  // namespace revs::ui
