// A coarse record of what nearer scenery hides, so that the remastered view need not draw it. Half
// of a typical scene is behind a crest, a stand or a wood.
//
// Before anything is drawn, the large and solid things each report a rectangle of the screen that
// they are sure to cover. Those are kept as one bit for each cell of a grid, with a grid for every
// 8 m of depth. The grid spans only the rows around the horizon, where distant things are.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "revs/render/remastered/scan.hpp"

namespace revs::remastered {

/// A rectangle on the screen, in subpixels.
struct ScreenBox {
  ScreenPoint least;
  ScreenPoint most;

  /// Grows the box to hold a point.
  EMU_ALWAYS_INLINE void add(ScreenPoint point) {
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
  }
  template <class... Points>
  EMU_ALWAYS_INLINE static ScreenBox around(ScreenPoint first, Points... others) {
    ScreenBox box = {first, first};
    (box.add(others), ...);
    return box;
  }
};

class Occlusion {
 public:
  /// A column of the grid, with a bit for each cell, the lowest bit at the top.
  using Column = u64;

  /// Starts afresh, with nothing hidden. `horizon` is a height on the screen.
  void begin(const Window& window, i32 horizon);
  /// Records that nothing can be seen in `box` which is more than `depth` millimetres ahead.
  void cover(const ScreenBox& box, i32 depth) {
    cover(box.least.x, box.most.x,
          cells_from(cell_below(box.least.y)) & ~cells_from(cell_at(box.most.y)), depth);
  }
  /// The same for all that is below a line, such as the top of a wall or of a hill.
  void cover_below(ScreenPoint one, ScreenPoint other, i32 depth) {
    cover(std::min(one.x, other.x), std::max(one.x, other.x),
          cells_from(cell_below(std::max(one.y, other.y))), depth);
  }
  /// Call this after the last cover(), and before asking what is hidden.
  void finish();

  /// cover() takes no notice of anything this far ahead, in millimetres.
  static constexpr i32 kFurthest = 38 << 13;

  /// Whether anything at all is hidden at this depth.
  bool may_hide(i32 depth) const { return depth >> kLayerBits >= first_layer_; }
  /// Returns whether any of a box that is at least `depth` ahead may be seen. If so, the rows that
  /// are hidden at its top and bottom are trimmed off.
  EMU_ALWAYS_INLINE bool trim(ScreenBox& box, i32 depth) const {
    if (!may_hide(depth)) return true;
    const Column* const grid =
        &columns_[static_cast<u32>(std::min(depth >> kLayerBits, kLayers - 1) * width_)];
    // A column stands for the line down its left side, so those on both sides of the box count.
    const Column* column = grid + column_at(box.least.x);
    const Column* const last = grid + column_at(box.most.x + (1 << column_bits_) - 1);
    const Column wanted = cells_from(cell_at(box.least.y)) & ~cells_from(cell_at(box.most.y) + 1);
    Column hidden = wanted & *last;
    for (; hidden != 0 && column < last; ++column) hidden &= *column;
    if (hidden == 0) return true;
    if (hidden == wanted) return false;
    const int top = __builtin_ctzll(wanted ^ hidden);
    const int bottom = kCells - __builtin_clzll(wanted ^ hidden);
    if (top > 0) box.least.y = std::max(box.least.y, origin_.y + (top << cell_bits_));
    if (bottom < kCells) box.most.y = std::min(box.most.y, origin_.y + (bottom << cell_bits_));
    return true;
  }

 private:
  /// The first cell of a column stands for all above it too, and the last for all below.
  static constexpr int kCells = 64;
  static constexpr int kLayerBits = 13;
  /// Polygons are sorted only roughly, so a thing hides only what is this many layers behind it.
  static constexpr int kMargin = 2;
  static constexpr int kLayers = (kFurthest >> kLayerBits) + kMargin;
  static constexpr int kMostColumns = 256;

  /// std::clamp() from 0, with one comparison in the usual case.
  static int within(int value, int most) {
    if (__builtin_expect(static_cast<u32>(value) <= static_cast<u32>(most), 1)) return value;
    return value < 0 ? 0 : most;
  }
  static Column cells_from(int cell) { return kCellsFrom[cell]; }
  /// The cell that a height is in, and the first that is wholly below it.
  int cell_at(i32 y) const { return within((y - origin_.y) >> cell_bits_, kCells - 1); }
  int cell_below(i32 y) const { return cell_at(y) + 1; }
  int column_at(i32 x) const { return within((x - origin_.x) >> column_bits_, width_ - 1); }
  void cover(i32 left, i32 right, Column cells, i32 depth);

  static const std::array<Column, kCells + 1> kCellsFrom;

  ScreenPoint origin_{};
  int column_bits_ = 0;  // a cell's width and height are two to the power of these, in subpixels
  int cell_bits_ = 0;
  int width_ = 0;                // in columns
  int first_layer_ = INT32_MAX;  // the nearest that has anything in it
  std::vector<Column> columns_;  // by layer
};

}  // namespace revs::remastered
