#include "revs/render/remastered/display_list.hpp"

#include <array>
#include <utility>

namespace revs::remastered {
namespace {

/// A band has two to the power of this many rows of samples, or fewer in a wide picture.
constexpr int kMostBandBits = 8;

}  // namespace

void DisplayList::begin(const Picture& picture, int samples) {
  picture_ = picture;
  grid_ = {samples / 2};
  row_rounding_ = grid_.spacing() / 2 - 1;
  row_bits_ = kSubpixelBits - grid_.bits;
  set_window({0, 0, static_cast<i16>(picture.width), static_cast<i16>(picture.height)});
  corners_.resize(kCornerRoom + 2 * kMostCorners);
  next_corner_ = corners_.data();
  last_corner_ = next_corner_ + kCornerRoom;
  // Everything is allocated on the first call, so that no later frame allocates.
  shapes_.resize(kMostShapes);
  for (std::vector<Group>* groups : {&groups_, &sorted_}) groups->resize(kMostShapes);
  band_bits_ = kMostBandBits;
  while ((picture.width + 1) << band_bits_ >= Band::kMostSamples) --band_bits_;
  samples_.resize(
      std::max<std::size_t>(samples_.size(), ((picture.width + 1) << band_bits_) + Band::kOverrun));
  order_ends_.resize((rows_.bottom >> band_bits_) + 1);
  orders_.resize(std::max(orders_.size(), order_ends_.size() * kMostShapes));
  for (std::size_t band = 0; band < order_ends_.size(); ++band)
    order_ends_[band] = &orders_[band * kMostShapes];
  shape_count_ = group_count_ = group_start_ = 0;
}

void DisplayList::set_window(const Window& window) {
  const auto within = [](int value, int most) {
    return static_cast<i16>(std::clamp(value, 0, most));
  };
  window_ = {within(window.left, picture_.width), within(window.top, picture_.height),
             within(window.right, picture_.width), within(window.bottom, picture_.height)};
  left_ = kPixel * window_.left;
  right_ = kPixel * window_.right;
  clear_floor();
}

void DisplayList::set_floor(i32 y) {
  rows_ =
      open_rows_ = {window_.top << grid_.bits, std::min(row_at(y), window_.bottom << grid_.bits)};
}

bool DisplayList::clip_to_visible(ScreenBox box, i32 depth) {
  const ScreenBox whole = box;
  if (!occlusion_.trim(box, depth)) return false;
  rows_ = open_rows_;
  if (box.least.y != whole.least.y) rows_.top = std::max(rows_.top, row_at(box.least.y));
  if (box.most.y != whole.most.y) rows_.bottom = std::min(rows_.bottom, row_at(box.most.y));
  return true;
}

void DisplayList::commit(std::size_t count, Pixel colour, Paint paint) {
  if (count < 2) return;
  ScreenBox box = ScreenBox::around(*next_corner_);
  for (const ScreenPoint& corner : Span<const ScreenPoint>(next_corner_ + 1, count - 1))
    box.add(corner);
  keep(count, box, colour, paint);
}

// A gradient is stored as a polygon of two corners, with its two colours in place of their x.
void DisplayList::gradient(i32 top, i32 bottom, Rgb from, Rgb to) {
  const std::size_t count = shape_count_;
  polygon({{kPixel * window_.left, top}, {kPixel * window_.right, bottom}}, 0, Paint::kGradient);
  if (shape_count_ == count) return;
  next_corner_[-2].x = static_cast<i32>(from);
  next_corner_[-1].x = static_cast<i32>(to);
}

// A radix sort is quick, and leaves equal depths in the same order with every library.
void DisplayList::end_layer() {
  end_group(0);
  const Span<Group> groups(groups_.data(), std::exchange(group_count_, 0));
  if (groups.size() > 1) {
    std::array<u16, 256> low_starts{};
    std::array<u16, 256> high_starts{};
    for (const Group& group : groups)
      ++low_starts[group.nearness & 0xFF], ++high_starts[group.nearness >> 8];
    for (std::array<u16, 256>* starts : {&low_starts, &high_starts}) {
      u16 sum = 0;
      for (u16& start : *starts) start = std::exchange(sum, static_cast<u16>(sum + start));
    }
    const Span<Group> sorted(sorted_.data(), groups.size());
    for (const Group& group : groups) sorted[low_starts[group.nearness & 0xFF]++] = group;
    for (const Group& group : sorted) groups[high_starts[group.nearness >> 8]++] = group;
  }
  const int bits = band_bits_;
  const Polygon* const shapes = shapes_.data();
  u16** const ends = order_ends_.data();
  for (const Group group : groups) {
    for (std::size_t index = group.first; index < group.end; ++index) {
      const std::ptrdiff_t last = (shapes[index].bottom - 1) >> bits;
      std::ptrdiff_t band = shapes[index].top >> bits;
      do *ends[band]++ = static_cast<u16>(index);
      while (band++ != last);
    }
  }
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
  const std::size_t number = top >> band_bits_;
  const u16* const first = &orders_[number * kMostShapes];
  const Span<const u16> order(first, order_ends_[number] - first);
  if (in_place)
    return scan(shapes_.data(), order, {picture_.row(top), picture_.pitch, grid_, top, bottom});
  const Band band = {samples_.data(), picture_.width, grid_, top, bottom};
  scan(shapes_.data(), order, band);
  resolve(band, picture_);
}

}  // namespace revs::remastered
