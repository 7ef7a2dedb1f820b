#include "revs/render/enhanced/cockpit.hpp"

#include <algorithm>

#include "emu/base/vector_copy.hpp"

namespace revs {
namespace {

constexpr std::array<Pixel, 4> kDashPalette = {colour::kBlack, colour::kRed, colour::kWhite,
                                               colour::kCyan};
constexpr int kTextRows = 18;

template <std::size_t kPixels, class Expansions>
void expand_row(CockpitScreen screen, int row, const Expansions& expansions, int step, Pixel* out) {
  const u8* const bytes = screen.row(row);
  for (int byte = 0; byte < CockpitScreen::kBytesAcross; ++byte, out += step) {
    emu::copy_words<kPixels>(out, expansions[bytes[8 * byte]].data());
  }
}

/// Scales up one row of the screen, at `step` pixels to a byte. A copy of fixed size is much
/// quicker, so too much is copied for each byte, and the next byte overwrites the excess.
template <class Expansions>
void expand_row(CockpitScreen screen, int row, const Expansions& expansions, int step, Pixel* out) {
  if (step <= 16) {
    expand_row<16>(screen, row, expansions, step, out);
  } else {
    expand_row<40>(screen, row, expansions, step, out);
  }
}

}  // namespace

void CockpitLayer::reserve(const Layout& largest) {
  sides_.reserve(std::size_t{4} * kSideRows * kSideColumns * largest.pixel_width);
}

void CockpitLayer::set_layout(const Layout& layout) {
  if (layout.width == layout_.width && layout.height == layout_.height) return;
  layout_ = layout;
  const int dot = layout.pixel_width / 2;
  for (int byte = 0; byte < kByteValues; ++byte) {
    for (int x = 0; x < 4 * layout.pixel_width; ++x) {
      dash_[byte][x] = kDashPalette[mode5_pixel(byte, x / layout.pixel_width)];
    }
    for (int x = 0; x < 8 * dot; ++x) {
      text_[byte][x] = emu::bit(byte, 7 - x / dot) ? colour::kYellow : colour::kBlue;
    }
  }
  scale_sides();
}

std::size_t CockpitLayer::side_offset(int row, bool tread_turned, bool right) const {
  const int strip = (2 * tread_turned + right) * kSideRows + row - kSideFirstRow;
  return static_cast<std::size_t>(strip) * kSideColumns * layout_.pixel_width;
}

void CockpitLayer::scale_sides() {
  const int width = kSideColumns * layout_.pixel_width;
  sides_.assign(std::size_t{4} * kSideRows * width, colour::kBlack);
  for (int row = kSideFirstRow; row < Layout::kRows; ++row) {
    int reach = 0;
    for (const bool turned : {false, true}) {
      for (int x = 0; x < width; ++x) {
        const auto pixel = cockpit_side(x / layout_.pixel_width, row, turned);
        if (!pixel) break;
        sides_[side_offset(row, turned, false) + width - 1 - x] = *pixel;
        sides_[side_offset(row, turned, true) + x] = *pixel;
        reach = x + 1;
      }
    }
    side_reach_[row - kSideFirstRow] = std::min(reach, layout_.x(0));
  }
}

void CockpitLayer::draw(CockpitScreen screen, const Artwork& artwork,
                        const Picture& picture) const {
  draw_text(screen, picture);
  // The game animates its tyres by flipping pixels in the tread. This one tells which pattern is
  // up.
  const bool tread_turned = emu::bit(*screen.row(kSideFirstRow), 7);
  for (int row = CockpitScreen::kDashFirstRow; row < Layout::kRows; ++row) {
    draw_row(screen, row, artwork.cockpit[row], tread_turned, picture);
  }
}

// The game's text is in the BBC's screen mode 4, which has two colours and twice as many dots
// across. It is drawn at the very top of the picture, however much sky there is.
void CockpitLayer::draw_text(CockpitScreen screen, const Picture& picture) const {
  const int step = layout_.pixel_width / 2 * 8;
  const int width = step * CockpitScreen::kBytesAcross;
  std::array<Pixel, (Layout::kColumns + 4) * Layout::kWidestPixel> line;
  for (int row = 0; row < kTextRows; ++row) {
    expand_row(screen, row, text_, step, line.data());
    for (int y = 0; y < layout_.pixel_height; ++y) {
      Pixel* const out = picture.row((row + 1) * layout_.pixel_height + y);
      std::copy_n(line.begin(), width, out + (picture.width - width) / 2);
    }
  }
}

void CockpitLayer::draw_row(CockpitScreen screen, int row, Silhouette car, bool tread_turned,
                            const Picture& picture) const {
  const int scale = layout_.pixel_width;
  const int width = Layout::kColumns * scale;
  const int side_width = kSideColumns * scale;
  std::array<Pixel, (Layout::kColumns + 2 * kSideColumns) * Layout::kWidestPixel> whole;
  Pixel* const line = &whole[side_width];
  expand_row(screen, row, dash_, 4 * scale, line);

  int reach = 0;
  if (row >= kSideFirstRow) {
    reach = side_reach_[row - kSideFirstRow];
    std::copy_n(&sides_[side_offset(row, tread_turned, false)], side_width, whole.begin());
    std::copy_n(&sides_[side_offset(row, tread_turned, true)], side_width, line + width);
  }

  // Copy only the car. The world shows between each tyre and the dashboard.
  const int tyre = car.tyre_end * scale;
  const int dash = car.dash_start * scale;
  for (int y = 0; y < layout_.pixel_height; ++y) {
    Pixel* const out = picture.row(layout_.y(row) + y) + layout_.x(0);
    const auto copy = [line, out](int from, int to) {
      std::copy(line + from, line + to, out + from);
    };
    if (tyre == dash) {
      copy(-reach, width + reach);
    } else {
      copy(-reach, tyre);
      copy(dash, width - dash);
      copy(width - tyre, width + reach);
    }
  }
}

}  // namespace revs
