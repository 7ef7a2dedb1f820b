// Finds the remastered view's lettering in a picture.
#pragma once

#include <vector>

#include "revs/render/ui/graphics.hpp"

namespace support {

struct OwnPicture {
  OwnPicture(int width, int height, revs::Pixel colour = 0)
      : pixels(static_cast<std::size_t>(width) * height, colour),
        picture{pixels.data(), width, height, width} {}

  std::vector<revs::Pixel> pixels;
  revs::Picture picture;
};

/// Whether the text is there whole, on a slab of `paper`, with a unit to a pixel as at 240 lines.
inline bool has_lettering(const revs::Picture& picture, std::string_view text,
                          revs::ui::TextStyle text_style, revs::Rgb paper) {
  using namespace revs::ui;
  using revs::to_pixel;
  OwnPicture sample(400, 60, to_pixel(paper));
  static MaskCache masks;
  const Graphics gfx(masks, sample.picture, Graphics::kHeight);
  gfx.write({10, 10, 0, text_style.size}, text, text_style);

  struct Dot {
    int x;
    int y;
    revs::Pixel pixel;
  };
  std::vector<Dot> dots;
  for (const bool inked : {true, false}) {
    for (int y = 0; y < text_style.size; ++y) {
      for (int x = 0; x < gfx.text_width(text, text_style); ++x) {
        const revs::Pixel pixel = sample.picture.row(10 + y)[10 + (text_style.size + 6) / 12 + x];
        if ((pixel != to_pixel(paper)) == inked) dots.push_back({x, y, pixel});
      }
    }
  }
  const int last_left = picture.width - gfx.text_width(text, text_style);
  for (int top = 0; top + text_style.size <= picture.height; ++top) {
    for (int left = 0; left <= last_left; ++left) {
      const revs::Pixel* const corner = picture.pixels + top * picture.pitch + left;
      const Dot* dot = dots.data();
      const Dot* const end = dot + dots.size();
      while (dot != end && corner[dot->y * picture.pitch + dot->x] == dot->pixel) ++dot;
      if (dot == end) return true;
    }
  }
  return false;
}

}  // namespace support
