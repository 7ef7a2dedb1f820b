#include "revs/render/original/text_cursor.hpp"

#include <algorithm>

#include "revs/model/teletext_page.hpp"

namespace revs {

void draw_text_cursor(const Picture& page, const emu::Crtc6845& crtc) {
  using Crtc = emu::Crtc6845;
  // The hardware cursor is one cell past the last character. A teletext page fills 1 KB of memory.
  const int after = emu::word(crtc.reg(Crtc::kCursorLow), crtc.reg(Crtc::kCursorHigh)) & 0x3FF;
  const int column = (after - 1) % TeletextPage::kColumns;
  const int row = (after - 1) / TeletextPage::kColumns;
  if (column < 0 || row < 1 || row >= TeletextPage::kRows - 1) return;

  // A cell need not be a whole number of pixels.
  const int left = column * page.width / TeletextPage::kColumns;
  const int top = row * page.height / TeletextPage::kRows;
  const int bottom = (row + 1) * page.height / TeletextPage::kRows;
  const int size = std::min(page.width / TeletextPage::kColumns, bottom - top) / 2;
  for (int i = 0; i < size; ++i) {
    for (const int y : {top - 1 - i, bottom + i}) {
      std::fill_n(page.row(y) + left + i, 2 * (size - i), colour::kYellow);
    }
  }
}

}  // namespace revs
