// Writes text on the emulated machine's teletext (mode 7) screen, in the style of the game's own
// menus. The core uses it for pages of its own that the machine shows, such as the test card.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "emu/os/vdu.hpp"
#include "revs/model/types.hpp"

namespace revs {

class TeletextPage {
 public:
  static constexpr int kColumns = emu::Vdu::kColumns;
  static constexpr int kRows = emu::Vdu::kRows;

  /// Teletext's control codes. Each takes up a cell, and affects the rest of its row.
  enum Code : u8 {
    kRed = 129,
    kGreen,
    kYellow,
    kBlue,
    kMagenta,
    kCyan,
    kWhite,
    kDoubleHeight = 141,
    kWhiteMosaics = 151,
    kBlackBackground = 156,
    kNewBackground,
  };

  explicit TeletextPage(Span<u8> ram) : cells_(ram.subspan(emu::Vdu::kScreen, kColumns * kRows)) {}

  static constexpr u16 address(int column, int row) {
    return static_cast<u16>(emu::Vdu::kScreen + row * kColumns + column);
  }

  void clear() { std::fill(cells_.begin(), cells_.end(), ' '); }

  TeletextPage& at(int column, int row) {
    next_ = row * kColumns + column;
    row_end_ = (row + 1) * kColumns;
    return *this;
  }

  /// Whatever does not fit on the row is dropped.
  TeletextPage& put(std::initializer_list<u8> codes) {
    for (const u8 code : codes) {
      if (next_ < row_end_) cells_[next_++] = code;
    }
    return *this;
  }

  TeletextPage& text(std::string_view ascii) {
    for (const char character : ascii) put({emu::to_teletext(static_cast<u8>(character))});
    return *this;
  }

  /// A double-height heading between chequered bands, on rows 0-5.
  void title(std::string_view heading) {
    for (const int row : {1, 4}) {
      at(1, row).put({kWhiteMosaics});
      for (int i = 0; i < 18; ++i) put({0xE6, 0xE6});
    }
    const int left = (kColumns - static_cast<int>(heading.size())) / 2 - 2;
    for (const int row : {2, 3}) at(left, row).put({kDoubleHeight, kYellow}).text(heading);
  }

 private:
  Span<u8> cells_;
  int next_ = 0;
  int row_end_ = 0;
};

}  // namespace revs
