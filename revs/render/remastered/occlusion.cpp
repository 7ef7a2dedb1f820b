#include "revs/render/remastered/occlusion.hpp"

namespace revs::remastered {

const std::array<Occlusion::Column, Occlusion::kCells + 1> Occlusion::kCellsFrom = [] {
  std::array<Column, kCells + 1> masks{};
  for (int cell = 0; cell < kCells; ++cell) masks[cell] = ~Column{0} << cell;
  return masks;
}();

void Occlusion::begin(const Window& window, i32 horizon) {
  // Cells are 4 x 2 pixels in a picture of 854 x 480. Most are above the horizon, as trees are.
  constexpr int kCellsAboveHorizon = 40;
  const i32 width = kPixel * (window.right - window.left);
  for (column_bits_ = kSubpixelBits + 2; width >> column_bits_ >= kMostColumns - 4;) ++column_bits_;
  cell_bits_ = kSubpixelBits;
  while (kPixel * (window.bottom - window.top) >> cell_bits_ > 5 * kCells) ++cell_bits_;
  origin_ = {kPixel * window.left, horizon - (kCellsAboveHorizon << cell_bits_)};
  width_ = ((width >> column_bits_) + 5) & ~3;  // finish() takes four at a time
  columns_.resize(std::size_t{kLayers} * kMostColumns);
  std::fill_n(columns_.begin(), kLayers * width_, 0);
  first_layer_ = INT32_MAX;
}

void Occlusion::cover(i32 left, i32 right, Column cells, i32 depth) {
  if (cells == 0 || depth >= kFurthest) return;
  const int layer = (std::max(depth, 0) >> kLayerBits) + kMargin;
  first_layer_ = std::min(first_layer_, layer);
  const auto first_from = [this](i32 x) {
    return within(((x - origin_.x - 1) >> column_bits_) + 1, width_);
  };
  Column* const grid = &columns_[static_cast<std::size_t>(layer) * width_];
  Column* const end = grid + first_from(right);
  for (Column* column = grid + first_from(left); column < end; ++column) *column |= cells;
}

// What hides one layer hides all those behind it.
void Occlusion::finish() {
  if (first_layer_ >= kLayers) return;
  using Two __attribute__((vector_size(16), aligned(8), may_alias)) = Column;
  const std::ptrdiff_t pitch = width_ / 2;
  Two* const end = reinterpret_cast<Two*>(columns_.data()) + kLayers * pitch;
  for (Two* two = end - (kLayers - first_layer_ - 1) * pitch; two < end; two += 2) {
    two[0] |= two[-pitch];
    two[1] |= two[1 - pitch];
  }
}

}  // namespace revs::remastered
