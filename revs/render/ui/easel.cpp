#include "revs/render/ui/easel.hpp"

#include <cstring>

#include "revs/render/painter.hpp"
#include "revs/render/stroke_font.hpp"

namespace revs::ui {
namespace {

/// Slabs and letters lean by one pixel in this many.
constexpr int kLean = 6;

/// The stroke font at one size. Its strokes are whole pixels thick, and lie on whole pixels.
struct Face {
  explicit Face(int pixels)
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

  /// With room to lean, and for a tail below the line.
  Stencils::Point cell() const {
    return {span + weight + 2 * margin(), rise * (kGlyphHeight + 2) / kGlyphHeight + weight + 2};
  }
  int margin() const { return leans ? height / kLean + 1 : 0; }

  Stencils::Point place(int column, int row, char character) const {
    // Measured from the nearer edge, so that a letter's two sides match.
    const auto snap = [](int step, int steps, int pixels) {
      const auto part = [&](int count) { return (count * pixels + steps / 2) / steps; };
      return 2 * step <= steps || step > steps ? part(step) : pixels - part(steps - step);
    };
    const int shift = is_narrow(character) ? span / 4 - snap(2, kGlyphWidth, span) : 0;
    const int y = snap(row, kGlyphHeight, rise) * kFine + weight * kFine / 2;
    const int x = (margin() + shift + snap(column, kGlyphWidth, span)) * kFine + weight * kFine / 2;
    return {x + (leans ? (height * kFine / 2 - y) / kLean : 0), y};
  }

  int height;
  int weight;
  int rise;  // between the middles of the outermost strokes
  int span;
  int gap;
  bool leans;  // small letters would blur
};

}  // namespace

Easel::Easel(Stencils& stencils, const Picture& picture, int lines)
    : stencils_(stencils),
      picture_(picture),
      scale_(std::max(std::min(picture.height * 256 / lines, picture.width * 256 / kWidth), 256)) {}

void Easel::slab(const Plate& plate, Rgb colour) const {
  const Tint tint(colour);
  const int first = std::max(plate.y, 0);
  const int end = std::min(plate.bottom(), picture_.height);
  const int x = std::max(plate.x, 0);
  const int width = std::min(plate.right(), picture_.width - 1 - plate.height / kLean) - x;
  if (width <= 0) return;
  for (int y = first; y < end; ++y) {
    const u32 lean = static_cast<u32>(2 * (plate.bottom() - y) - 1) * Tint::kOpaque / (2 * kLean);
    const u32 share = lean % Tint::kOpaque;
    Pixel* const left = picture_.row(y) + x + lean / Tint::kOpaque;
    tint.cover(left[0], Tint::kOpaque - share);
    fill_pixels(left + 1, width - 1, tint.pixel());
    tint.cover(left[width], share);
  }
}

void Easel::box(const Plate& plate, Rgb colour) const {
  const int x = std::max(plate.x, 0);
  const int width = std::min(plate.right(), picture_.width) - x;
  for (int y = std::max(plate.y, 0); width > 0 && y < std::min(plate.bottom(), picture_.height);
       ++y)
    fill_pixels(picture_.row(y) + x, width, Tint(colour).pixel());
}

void Easel::shade(const Plate& plate, Rgb colour) const {
  const Tint tint(colour);
  const int right = std::min(plate.right(), picture_.width);
  for (int y = std::max(plate.y, 0); y < std::min(plate.bottom(), picture_.height); ++y) {
    Pixel* const row = picture_.row(y);
    for (int x = std::max(plate.x, 0); x < right; ++x) tint.cover(row[x], Tint::kOpaque * 3 / 4);
  }
}

int Easel::text_width(std::string_view text, const Lettering& lettering) const {
  return Face((*this)(lettering.size)).width(text);
}

void Easel::write(const Plate& plate, std::string_view text, const Lettering& lettering) const {
  if (text.empty()) return;
  const Face face((*this)(lettering.size));
  const Tint tint(lettering.colour);
  const Point cell = face.cell();
  const int spare = plate.width - face.width(text);
  Point at = {plate.x + spare * static_cast<int>(lettering.align) / 2 +
                  (plate.height + kLean) / (2 * kLean) - face.margin(),
              plate.y + (plate.height - face.height) / 2};
  for (const char character : text) {
    const bool small =
        lettering.letters == Lettering::Case::kMixed && character >= 'a' && character <= 'z';
    const auto cut = [&] {
      for_each_stroke_of(
          small ? small_letter_outline(character) : glyph_outline(character), [&](const Stroke& s) {
            stencils_.stroke(face.place(s.from_x, s.from_y, character),
                             face.place(s.to_x, s.to_y, character), face.weight * kFine / 2);
          });
    };
    const u64 name =
        static_cast<u64>(face.height) << 9 | (small ? 256 : 0) | static_cast<u8>(character);
    if (character != ' ') stencils_.print(name << 8 | kGlyph, cell, cut, picture_, at, tint);
    at.x += face.advance(character);
  }
}

void Easel::disc(Point centre, int radius, Rgb colour) const {
  constexpr int kStep = kFine / 4;
  if (centre.x < 0 || centre.y < 0) return;
  const int reach = radius / kFine + 1;
  const Point phase = {centre.x % kFine / kStep, centre.y % kFine / kStep};
  const auto cut = [&] {
    stencils_.disc({reach * kFine + phase.x * kStep, reach * kFine + phase.y * kStep}, radius);
  };
  const u64 name = static_cast<u64>(radius) << 4 | static_cast<u64>(phase.x << 2 | phase.y);
  stencils_.print(name << 8 | kDisc, {2 * reach + 1, 2 * reach + 1}, cut, picture_,
                  {centre.x / kFine - reach, centre.y / kFine - reach}, Tint(colour));
}

void Easel::chevron(const Plate& plate, Point way, int size, Rgb colour) const {
  const int arm = (*this)(size) / 2;
  const int weight = std::max(arm * 2 / 3, 1);
  const int side = 2 * arm + weight + 2;
  const auto cut = [&] {
    const int middle = side * kFine / 2;
    const Point tip = {middle + way.x * (arm / 2) * kFine, middle + way.y * (arm / 2) * kFine};
    for (const int hand : {-1, 1}) {
      stencils_.stroke(tip,
                       {tip.x + (hand * way.y - way.x) * arm * kFine,
                        tip.y + (hand * way.x - way.y) * arm * kFine},
                       weight * kFine / 2);
    }
  };
  const u64 name = static_cast<u64>(arm) << 4 | static_cast<u64>((way.x + 1) << 2 | (way.y + 1));
  stencils_.print(name << 8 | kChevron, {side, side}, cut, picture_,
                  {plate.x + (plate.width - side + plate.height / kLean) / 2,
                   plate.y + (plate.height - side) / 2},
                  Tint(colour));
}

void Easel::dim() const {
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
