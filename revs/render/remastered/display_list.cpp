#include "revs/render/remastered/display_list.hpp"

#include <array>
#include <numeric>

namespace revs::remastered {
namespace {

/// A band has two to the power of this many rows of samples, or fewer in a wide picture.
constexpr int kMostBandBits = 8;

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
  band_bits_ = kMostBandBits;
  while ((picture.width + 1) << band_bits_ >= Band::kMostSamples) --band_bits_;
  samples_.resize(std::max<std::size_t>(samples_.size(), ((picture.width + 1) << band_bits_) + Band::kOverrun));
  const std::size_t bands = (bounds_.bottom >> band_bits_) + 1;
  if (bands_.size() < bands) bands_.resize(bands);
  for (std::vector<const Polygon*>& band : bands_) {
    band.reserve(kMostShapes);
    band.clear();
  }
  groups_.clear();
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
  Outline outline(next_corner_[0]);
  for (std::size_t i = 1; i < count; ++i) outline.add(next_corner_[i], i);
  keep(count, outline, colour, paint);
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
    for (const Polygon& shape : Span<const Polygon>(&shapes_[group.first], group.end - group.first)) {
      int band = shape.top >> band_bits_;
      do bands_[band].push_back(&shape);
      while (++band << band_bits_ < shape.bottom);
    }
  }
  groups_.clear();
}

void DisplayList::dim(Fraction brightness) {
  if (brightness == kWhole) return;
  for (Polygon& shape : Span<Polygon>(shapes_.data(), shape_count_)) {
    const Pixel dimmed = to_pixel(mix(0, to_rgb(shape.colour), brightness));
    shape.colour = static_cast<Pixel>((dimmed & ~kTakesNoShadow) | (shape.colour & kTakesNoShadow));
    if (shape.paint != Paint::kGradient) continue;
    for (ScreenPoint& end : Span<ScreenPoint>(&corners_[shape.first - corners_.data()], 2))
      end.x = static_cast<i32>(mix(0, end.x, brightness));
  }
}

void DisplayList::paint() {
  end_layer();
  const int rows = picture_.height << grid_.bits;
  for (int top = 0; top < rows; top += 1 << band_bits_) {
    const int bottom = std::min(top + (1 << band_bits_), rows);
    // Unsmoothed rows can be painted straight into the picture, except for the last, which has no
    // room after it for the rasteriser's overrun.
    const int split = grid_.bits == 0 && bottom == rows ? bottom - 1 : bottom;
    const bool in_place = grid_.bits == 0 && picture_.pitch < Band::kMostSamples >> band_bits_;
    paint_rows(top, split, in_place);
    if (split < bottom) paint_rows(split, bottom, false);
  }
}

void DisplayList::paint_rows(int top, int bottom, bool in_place) {
  const std::vector<const Polygon*>& polygons = bands_[top >> band_bits_];
  if (in_place) return scan(polygons, {picture_.row(top), picture_.pitch, grid_, top, bottom});
  const Band band = {samples_.data(), picture_.width, grid_, top, bottom};
  scan(polygons, band);
  resolve(band, picture_);
}

}  // namespace revs::remastered
