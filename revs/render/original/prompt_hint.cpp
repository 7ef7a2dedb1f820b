#include "revs/render/original/prompt_hint.hpp"

#include <algorithm>

#include "revs/model/teletext_page.hpp"

namespace revs {
namespace {

/// Arrowheads above and below the last character typed.
RowRange draw_text_cursor(const Picture& page, const emu::Crtc6845& crtc) {
  using Crtc = emu::Crtc6845;
  const int after = emu::word(crtc.reg(Crtc::kCursorLow), crtc.reg(Crtc::kCursorHigh)) & 0x3FF;
  const int column = (after - 1) % TeletextPage::kColumns;
  const int row = (after - 1) / TeletextPage::kColumns;
  if (column < 0 || row < 1 || row >= TeletextPage::kRows - 1) return {};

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
  return {top - size, bottom + size};
}

const char* hint_for(Prompt prompt) {
  switch (prompt) {
    case Prompt::kName: return "D-pad: letters  A/RETURN: OK";
    case Prompt::kRearWing:
    case Prompt::kFrontWing: return "D-pad: change  A/RETURN: OK";
    case Prompt::kPage: return "A/SPACE: continue";
    case Prompt::kLastTable: return "A/SPACE: on  B/RETURN: again";
    default: return "D-pad: choose  A/SPACE: OK";
  }
}

}  // namespace

std::array<RowRange, 2> draw_prompt_hint(const Picture& page, Prompt prompt,
                                         const emu::Display& display) {
  // A prompt that the game's own keys answered stays current until the cockpit's first tick.
  if (prompt == Prompt::kNone || !display.ula().teletext()) return {};
  const RowRange cursor =
      asks_for_text(prompt) ? draw_text_cursor(page, display.crtc()) : RowRange{};
  Canvas(page).footer(hint_for(prompt));
  return {{cursor, {Canvas::footer_top(page), page.height}}};
}

}  // namespace revs
