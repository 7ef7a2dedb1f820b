#include "revs/render/enhanced/teletext.hpp"

#include <algorithm>

#include "revs/render/painter.hpp"

namespace revs {
namespace {

constexpr int kPageRows = 25;
constexpr int kCellLines = 20;

bool is_same_line(const Picture& page, int one, int other) {
  return std::equal(page.row(one), page.row(one) + page.width, page.row(other));
}

bool is_blank_row(const Picture& page, int row) {
  const int top = row * kCellLines;
  for (int y = top + 1; y < top + kCellLines; ++y) {
    if (!is_same_line(page, top, y)) return false;
  }
  const Pixel* const line = page.row(top);
  return line[0] == colour::kBlack && std::equal(line + 1, line + page.width, line);
}

/// Chooses a row to leave out, because most resolutions have room for only 24 of the 25. Every page
/// of the game has a blank row.
int row_to_drop(const Picture& page) {
  if (is_blank_row(page, 0)) return 0;
  int row = kPageRows - 2;  // the legend of controls is drawn over the last row
  while (row > 0 && !is_blank_row(page, row)) --row;
  return row;
}

}  // namespace

void draw_teletext(const Picture& page, const Picture& picture) {
  // The page has two pixels to a dot each way, because the teletext chip smooths diagonals with
  // half dots.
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
    const bool on_page = y >= top && y < top + height;
    fill_pixels(out, on_page ? left : picture.width, colour::kBlack);
    if (!on_page) continue;
    fill_pixels(out + left + width, picture.width - left - width, colour::kBlack);
    int line = 2 * (y - top) / dot_height;
    if (line >= dropped * kCellLines) line += kCellLines;
    const Pixel* const in = page.row(line);
    if (dot_width == 2) {
      std::copy_n(in, width, out + left);
    } else if (line == previous || (y > top && is_same_line(page, line, previous))) {
      std::copy_n(picture.row(y - 1) + left, width, out + left);
    } else {
      const int step = (2 << 16) / dot_width + 1;
      for (int x = 0; x < width; ++x) out[left + x] = in[x * step >> 16];
    }
    previous = line;
  }
}

}  // namespace revs
