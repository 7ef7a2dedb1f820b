#include "revs/render/canvas.hpp"

#include <algorithm>

#include "emu/os/font.hpp"
#include "revs/render/painter.hpp"

namespace revs {

Canvas::Canvas(const Picture& picture, int height)
    : picture_(picture),
      scale_(std::max(1, std::min(picture.width / kSize, picture.height / height))),
      left_((picture.width - kSize * scale_) / 2),
      top_((picture.height - height * scale_) / 2) {}

void Canvas::fill(int x, int y, int width, int height, Pixel colour) const {
  const int left = std::clamp(left_ + x * scale_, 0, picture_.width);
  const int right = std::clamp(left_ + (x + width) * scale_, left, picture_.width);
  const int bottom = std::min(top_ + (y + height) * scale_, picture_.height);
  for (int row = std::max(0, top_ + y * scale_); row < bottom; ++row) {
    fill_pixels(picture_.row(row) + left, right - left, colour);
  }
}

void Canvas::text(int x, int y, std::string_view text, Pixel colour) const {
  for (const char character : text) {
    const auto& glyph = emu::glyph(static_cast<u8>(character));
    for (int row = 0; row < kCharacter; ++row) {
      // Each run of dots is drawn as one box. The glyph's row is shifted so that its leftmost dot
      // is bit 31, and counting leading zeros then measures each gap and run.
      int dot = 0;
      for (u32 dots = u32{glyph[row]} << 24; dots != 0;) {
        const int gap = __builtin_clz(dots);
        const int run = __builtin_clz(~(dots << gap));
        fill(x + dot + gap, y + row, run, 1, colour);
        dot += gap + run;
        dots <<= gap + run;
      }
    }
    x += kCharacter;
  }
}

void Canvas::centred_text(int y, std::string_view text, Pixel colour) const {
  this->text((kSize - static_cast<int>(text.size()) * kCharacter) / 2, y, text, colour);
}

void Canvas::chequers(int x, int y, int width) const {
  constexpr int kSquare = 4;
  fill(x, y, width, 2 * kSquare, colour::kBlack);
  for (int i = 0; i < width / kSquare; ++i) {
    fill(x + i * kSquare, y + i % 2 * kSquare, kSquare, kSquare, colour::kWhite);
  }
}

}  // namespace revs
