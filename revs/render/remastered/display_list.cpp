#include "revs/render/remastered/display_list.hpp"

#include <array>
#include <numeric>

namespace revs::remastered {
namespace {

/// The picture is painted in bands of this many rows of samples, so that a band stays in the
/// processor's cache.
constexpr int kBandRows = 128;

/// A depth is shifted to fit 16 bits, which gives steps of 3 cm out to 2 km.
constexpr int kDepthShift = 5;

}  // namespace

void DisplayList::begin(const Picture& picture, int samples) {
  picture_ = picture;
  grid_ = {samples / 2};
  set_window({0, 0, static_cast<i16>(picture.width), static_cast<i16>(picture.height)});
  corners_.resize(kCornerRoom + 2 * kMostCorners);
  next_corner_ = corners_.data();
  last_corner_ = next_corner_ + kCornerRoom;
  // Everything is allocated on the first call, so that no later frame allocates.
  constexpr std::size_t kMostShapes = kCornerRoom / 2;
  shapes_.resize(kMostShapes);
  for (std::vector<Group>* groups : {&groups_, &sorted_}) groups->reserve(kMostShapes);
  order_.reserve(kMostShapes);
  groups_.clear();
  order_.clear();
  shape_count_ = group_start_ = 0;
}

void DisplayList::set_window(const Window& window) {
  const auto within = [](int value, int most) {
    return static_cast<i16>(std::clamp(value, 0, most));
  };
  window_ = {within(window.left, picture_.width), within(window.top, picture_.height),
             within(window.right, picture_.width), within(window.bottom, picture_.height)};
  bounds_ = {kPixel * window_.left, kPixel * window_.right, window_.top << grid_.bits,
             window_.bottom << grid_.bits};
}

void DisplayList::commit(std::size_t count, Pixel colour, Paint paint) {
  if (count < 2) return;
  ScreenPoint least = *next_corner_;
  ScreenPoint most = least;
  for (const ScreenPoint& corner : Span<const ScreenPoint>(next_corner_ + 1, count - 1)) {
    least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
    most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
  }
  keep(count, grid_.row(least.y), grid_.row(most.y), least.x, most.x, colour, paint);
}

// A gradient is stored as a polygon of two corners, with its two colours in place of their x.
void DisplayList::gradient(i32 top, i32 bottom, Rgb from, Rgb to) {
  const u16 count = shape_count_;
  polygon({{kPixel * window_.left, top}, {kPixel * window_.right, bottom}}, 0, Paint::kGradient);
  if (shape_count_ == count) return;
  next_corner_[-2].x = static_cast<i32>(from);
  next_corner_[-1].x = static_cast<i32>(to);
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
    constexpr std::size_t kByteValues = 256;
    std::array<u16, kByteValues + 1> starts{};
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

void DisplayList::dim(Fraction brightness) {
  if (brightness == kWhole) return;
  for (Polygon& shape : Span<Polygon>(shapes_.data(), shape_count_)) {
    const Pixel dimmed = to_pixel(mix(0, to_rgb(shape.colour), brightness));
    shape.colour = static_cast<Pixel>((dimmed & ~kTakesNoShadow) | (shape.colour & kTakesNoShadow));
    if (shape.paint != Paint::kGradient) continue;
    for (ScreenPoint& end : Span<ScreenPoint>(&corners_[shape.corners - corners_.data()], 2))
      end.x = static_cast<i32>(mix(0, end.x, brightness));
  }
}

void DisplayList::paint() {
  end_layer();
  if (grid_.bits == 0) return paint_band(picture_, 0);
  band_.resize(static_cast<std::size_t>(picture_.width) * kBandRows);
  const int rows = kBandRows >> grid_.bits;
  for (int top = 0; top < picture_.height; top += rows) {
    const Picture out =
        picture_.part(0, top, picture_.width, std::min(rows, picture_.height - top));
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
