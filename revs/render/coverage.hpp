// A bitmap of the pixels that the faces of one solid have covered. Painter (painter.hpp) uses it to
// find the seams that rounding leaves between the faces of a near car in the enhanced view.
#pragma once

#include <algorithm>
#include <array>

#include "revs/model/types.hpp"

namespace revs {

/// Columns are counted from the middle of the picture, and rows from its top.
class Coverage {
 public:
  static constexpr int kRows = 1080;
  static constexpr int kColumns = 3840;

  /// Marks a box as covered. The box must not be empty, and must lie within kRows and kColumns.
  void add(int left, int top, int right, int bottom) {
    for_strips(left, right, [=](Strip& strip, u64 bits) {
      for (int y = top; y < bottom; ++y) strip[y] |= bits;
    });
  }

  /// Marks part of one row as covered.
  void add(int left, int y, int right) {
    for_strips(left, right, [y](Strip& strip, u64 bits) { strip[y] |= bits; });
  }

  /// Widens the area that take_gaps() searches and clears. Whatever is added must lie inside it.
  void expect(int left, int top, int right, int bottom) {
    first_strip_ = std::min(first_strip_, (left + kColumns / 2) / kBits);
    last_strip_ = std::max(last_strip_, (right - 1 + kColumns / 2) / kBits);
    top_ = std::min(top_, top);
    bottom_ = std::max(bottom_, bottom);
  }

  /// Calls `mend(x, top, bottom)` for each gap of one or two rows between covered pixels in a
  /// column, and then clears the bitmap.
  template <class Mend>
  void take_gaps(Mend mend) {
    for (int index = first_strip_; index <= last_strip_; ++index) {
      Strip& strip = strips_[index];
      u64 above = 0;
      for (int y = top_; y < bottom_; ++y) {
        const u64 ended = above & ~strip[y];  // the columns whose cover stops at this row
        above = strip[y];
        strip[y] = 0;
        if (ended == 0) continue;
        for (u64 gaps = ended & (strip[y + 1] | strip[y + 2]); gaps != 0; gaps &= gaps - 1) {
          const int bit = __builtin_ctzll(gaps);
          mend(index * kBits + bit - kColumns / 2, y,
               y + 2 - static_cast<int>(strip[y + 1] >> bit & 1));
        }
      }
    }
    first_strip_ = top_ = kColumns;
    last_strip_ = bottom_ = -1;
  }

 private:
  static constexpr int kBits = 64;
  /// A strip of 64 columns, with a word for each row. Two empty rows follow, for take_gaps() to
  /// read.
  using Strip = std::array<u64, kRows + 2>;

  /// Calls `act` with each strip that the columns touch, and a mask of those columns in it.
  template <class Action>
  void for_strips(int left, int right, Action act) {
    const auto first = static_cast<unsigned>(left + kColumns / 2);
    const auto last = static_cast<unsigned>(right - 1 + kColumns / 2);
    u64 bits = ~u64{0} << first % kBits;
    for (unsigned index = first / kBits; index < last / kBits; ++index, bits = ~u64{0})
      act(strips_[index], bits);
    act(strips_[last / kBits], bits & ~u64{0} >> (kBits - 1 - last % kBits));
  }

  int first_strip_ = kColumns;
  int last_strip_ = -1;
  int top_ = kColumns;
  int bottom_ = -1;
  std::array<Strip, kColumns / kBits> strips_{};
};

}  // namespace revs
