#include "revs/render/remastered/display_list.hpp"

#include <array>
#include <numeric>

namespace revs::remastered {
namespace {

/// Of the picture's rows. A band's samples stay in the processor's cache while they are painted.
constexpr int kBandRows = 32;

constexpr int kDepthShift = 5;  // 3 cm steps, to 2 km

}  // namespace

void DisplayList::begin(const Picture& picture, int samples) {
  picture_ = picture;
  grid_ = {samples / 2};
  window_ = {0, 0, static_cast<i16>(picture.width), static_cast<i16>(picture.height)};
  corners_.resize(kMostCorners);
  shapes_.resize(kMostShapes);
  groups_.clear();
  order_.clear();
  corner_count_ = shape_count_ = group_start_ = 0;
}

void DisplayList::set_window(const Window& window) {
  const auto within = [](int value, int most) {
    return static_cast<i16>(std::clamp(value, 0, most));
  };
  window_ = {within(window.left, picture_.width), within(window.top, picture_.height),
             within(window.right, picture_.width), within(window.bottom, picture_.height)};
}

void DisplayList::keep(Span<const ScreenPoint> corners, i32 top, i32 bottom, Pixel colour,
                       Paint paint) {
  top = std::max<i32>(grid_.row(top), window_.top << grid_.bits);
  bottom = std::min<i32>(grid_.row(bottom), window_.bottom << grid_.bits);
  if (top >= bottom || shape_count_ == kMostShapes || corner_count_ + corners.size() > kMostCorners)
    return;
  ScreenPoint* const kept = &corners_[corner_count_];
  ScreenPoint* next = kept;
  i32 left = corners[0].x;
  i32 right = left;
  for (const ScreenPoint& corner : corners) {
    left = std::min(left, corner.x);
    right = std::max(right, corner.x);
    *next++ = corner;
  }
  if (right <= 16 * window_.left || left >= 16 * window_.right) return;
  corner_count_ += corners.size();
  const bool overhangs = left < 16 * window_.left + 16 || right > 16 * window_.right - 16;
  shapes_[shape_count_++] = {kept,
                             static_cast<i16>(top),
                             static_cast<i16>(bottom),
                             window_.left,
                             window_.right,
                             colour,
                             static_cast<u8>(corners.size()),
                             paint,
                             overhangs};
}

// Its colours are kept where its corners' x would be.
void DisplayList::gradient(i32 top, i32 bottom, Rgb from, Rgb to) {
  const u16 count = shape_count_;
  polygon({{16 * window_.left, top}, {16 * window_.right, bottom}}, 0, Paint::kGradient);
  if (shape_count_ == count) return;
  corners_[corner_count_ - 2].x = static_cast<i32>(from);
  corners_[corner_count_ - 1].x = static_cast<i32>(to);
}

void DisplayList::end_group(i32 depth) {
  if (group_start_ == shape_count_) return;
  const auto nearness = static_cast<u16>(0xFFFF - std::clamp<i32>(depth >> kDepthShift, 0, 0xFFFF));
  groups_.push_back({nearness, group_start_, shape_count_});
  group_start_ = shape_count_;
}

// A radix sort is quick, and leaves equal depths in the same order with every library.
void DisplayList::end_layer() {
  end_group(0);
  sorted_.resize(groups_.size());
  for (const int shift : {0, 8}) {
    std::array<u16, 257> starts{};
    for (const Group& group : groups_) ++starts[(group.nearness >> shift & 0xFF) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const Group& group : groups_) sorted_[starts[group.nearness >> shift & 0xFF]++] = group;
    groups_.swap(sorted_);
  }
  for (const Group& group : groups_) {
    for (u16 shape = group.first; shape < group.end; ++shape) order_.push_back(shape);
  }
  groups_.clear();
}

void DisplayList::paint() {
  end_layer();
  if (grid_.bits == 0) return paint_band(picture_, 0);
  band_.resize(static_cast<std::size_t>(picture_.width) * (kBandRows << grid_.bits));
  for (int top = 0; top < picture_.height; top += kBandRows) {
    const Picture out =
        picture_.part(0, top, picture_.width, std::min(kBandRows, picture_.height - top));
    const Picture band = {band_.data(), out.width, out.height << grid_.bits, out.width};
    paint_band(band, top << grid_.bits);
    resolve(band, out);
  }
}

void DisplayList::paint_band(const Picture& band, int first_row) const {
  const int end_row = first_row + band.height;
  for (const u16 index : order_) {
    const Polygon& shape = shapes_[index];
    if (shape.top < end_row && shape.bottom > first_row) scan(shape, grid_, band, first_row);
  }
}

}  // namespace revs::remastered
