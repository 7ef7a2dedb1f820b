#include "revs/render/fit.hpp"

#include "revs/render/painter.hpp"

namespace revs {

void fit_picture(const Picture& from, const Picture& to, int width, int height) {
  for (int y = 0; y < to.height; ++y) fill_pixels(to.row(y), to.width, colour::kBlack);
  const Picture middle = to.part((to.width - width) / 2, (to.height - height) / 2, width, height);
  const int step = (from.width << 16) / width;
  for (int y = 0; y < height; ++y) {
    const Pixel* const in = from.row((2 * y + 1) * from.height / (2 * height));
    Pixel* const out = middle.row(y);
    for (int x = 0; x < width; ++x) out[x] = in[(x * step + step / 2) >> 16];
  }
}

}  // namespace revs
