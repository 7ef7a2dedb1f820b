#include "revs/render/menu_page.hpp"

#include <algorithm>

#include "revs/render/painter.hpp"

namespace revs {
namespace {

constexpr int kPageRows = 25;
constexpr int kCellLines = 20;

bool is_blank_row(const Picture& page, int row) {
  for (int y = row * kCellLines; y < (row + 1) * kCellLines; ++y) {
    const auto lit = [](Pixel pixel) { return pixel != colour::kBlack; };
    if (std::any_of(page.row(y), page.row(y) + page.width, lit)) return false;
  }
  return true;
}

/// Most resolutions have room for only 24 rows. Every page of the game has a blank one.
int row_to_drop(const Picture& page) {
  if (is_blank_row(page, 0)) return 0;
  int row = kPageRows - 1;
  while (row > 0 && !is_blank_row(page, row)) --row;
  return row;
}

}  // namespace

void draw_menu_page(const Picture& page, const Picture& picture) {
  // The page has two pixels to a dot each way, for the rounding of its characters.
  const int dot_height = std::clamp((picture.height + 1) / 240, 1, picture.width / 240);
  const int dot_width = std::min(dot_height * 5 / 4, picture.width / 240);
  const bool fits = page.height / 2 * dot_height <= picture.height;
  const int dropped = fits ? kPageRows : row_to_drop(page);
  const int width = page.width / 2 * dot_width;
  const int height = fits ? page.height / 2 * dot_height : picture.height;
  const int left = (picture.width - width) / 2;
  const int top = (picture.height - height) / 2;

  int previous = -1;
  for (int y = 0; y < picture.height; ++y) {
    Pixel* const out = picture.row(y);
    fill_pixels(out, picture.width, colour::kBlack);
    if (y < top || y >= top + height) continue;
    int line = 2 * (y - top) / dot_height;
    if (line >= dropped * kCellLines) line += kCellLines;
    const Pixel* const in = page.row(line);
    if (line == previous) {
      std::copy_n(picture.row(y - 1) + left, width, out + left);
    } else if (dot_width == 2) {
      std::copy_n(in, width, out + left);
    } else {
      const int step = (2 << 16) / dot_width + 1;
      for (int x = 0; x < width; ++x) out[left + x] = in[x * step >> 16];
    }
    previous = line;
  }
}

}  // namespace revs
