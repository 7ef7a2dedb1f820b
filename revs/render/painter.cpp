#include "revs/render/painter.hpp"

#include <algorithm>

#include "emu/base/vector_copy.hpp"

namespace revs {

void fill_pixels(Pixel* first, int count, Pixel colour) {
  if (count < 8) {
    for (int i = 0; i < count; ++i) first[i] = colour;
    return;
  }
  // Eight pixels are stored at a time. The last store overlaps the one before it.
  const emu::EightWords eight = {colour, colour, colour, colour, colour, colour, colour, colour};
  const auto store = [&eight](Pixel* to) { emu::store_eight(to, eight); };
  Pixel* const last = first + count - 8;
  for (; last - first >= 56; first += 64) {
    store(first), store(first + 8), store(first + 16), store(first + 24);
    store(first + 32), store(first + 40), store(first + 48), store(first + 56);
  }
  for (; first < last; first += 8) store(first);
  store(last);
}

void Painter::begin(const Picture& picture) {
  picture_ = picture;
  see_through_ = false;
  clip(0, picture.height);
}

void Painter::clip(int top, int bottom) {
  top_ = std::max(top, 0);
  bottom_ = std::min({bottom, picture_.height, kMaxRows});
}

void Painter::end_solid(Pixel see_through_colour) {
  solid_ = false;
  coverage_.take_gaps([&](int x, int top, int bottom) {
    const Pixel below = picture_.row(bottom)[picture_.width / 2 + x];
    for (int y = top; y < bottom; ++y) fill(y, x, x + 1, see_through_ ? see_through_colour : below);
  });
}

void Painter::box(int left, int top, int right, int bottom, Pixel colour) {
  const int half = picture_.width / 2;
  left = std::max(left, -half);
  right = std::min(right, half);
  top = std::max(top, top_);
  bottom = std::min(bottom, bottom_);
  if (left >= right || top >= bottom) return;
  if (solid_) {
    coverage_.expect(left, top, right, bottom);
    coverage_.add(left, top, right, bottom);
  }
  if (see_through_) {
    for (int y = top; y < bottom; ++y) fill(y, left, right, colour);
    return;
  }
  Pixel* const first = picture_.row(top) + half + left;
  const std::ptrdiff_t pitch = picture_.pitch;
  const std::ptrdiff_t end = (bottom - top) * pitch;
  const int width = right - left;
  if (width >= 8) {
    for (std::ptrdiff_t row = 0; row < end; row += pitch) fill_pixels(first + row, width, colour);
    return;
  }
  // Most boxes are narrow, and are quicker by columns.
  for (int x = 0; x < width; ++x) {
    for (std::ptrdiff_t at = x; at < end; at += pitch) first[at] = colour;
  }
}

void Painter::ellipse(int left, int top, int right, int bottom, Pixel colour) {
  if (left >= right || right < -picture_.width || left > picture_.width) return;
  expect(left, top, right, bottom);
  for (int y = std::max(top, top_); y < std::min(bottom, bottom_); ++y) {
    // t is the row's distance from the centre, in 64ths of the radius. The row's share of the full
    // width is the square root of 1 - t * t. `loss` is what that falls short of 1, in 4096ths, by
    // the first two terms of its series.
    const int t = (2 * y + 1 - top - bottom) * 64 / (bottom - top);
    const int loss = t * t / 2 + (t * t * t * t >> 14);
    const int inset = ((right - left) * loss + 4096) >> 13;
    span(y, left + inset, right - inset, colour);
  }
}

/// Calls `paint(y, from, to)` for each span of pixels that is inside the outline.
template <class PaintSpan>
void Painter::scan(Span<const ScreenPoint> outline, PaintSpan paint) {
  if (outline.empty()) return;
  ScreenPoint least = outline[0];
  ScreenPoint most = outline[0];
  for (const ScreenPoint& point : outline) {
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
  }

  const int top = std::max(pixel_from(least.y), top_);
  const int bottom = std::min(pixel_from(most.y), bottom_);
  const int half = picture_.width / 2;
  if (pixel_from(most.x) < -half || pixel_from(least.x) > half) return;
  if (top >= bottom) return;
  expect(pixel_from(least.x) - 1, top, pixel_from(most.x) + 1, bottom);

  ScreenPoint previous = outline[outline.size() - 1];
  for (const ScreenPoint& point : outline) {
    if (point.y < previous.y) add_edge(point, previous);
    if (point.y > previous.y) add_edge(previous, point);
    previous = point;
  }
  for (int y = top; y < bottom; ++y) {
    Crossings& row = rows_[y];
    for (int i = 1; i < row.count; i += 2) paint(y, row.x[i - 1], row.x[i]);
    row.count = 0;
  }
}

void Painter::polygon(Span<const ScreenPoint> outline, Pixel colour) {
  scan(outline, [&](int y, int from, int to) { span(y, from, to, colour); });
}

void Painter::edged_polygon(Span<const ScreenPoint> outline, int left, int right, Pixel colour,
                            Pixel edge) {
  scan(outline, [&](int y, int from, int to) {
    span(y, from, std::min(to, left), edge);
    span(y, std::max(from, left), std::min(to, right), colour);
    span(y, std::max(from, right), to, edge);
  });
}

void Painter::hairline(ScreenPoint from, ScreenPoint to, Pixel colour) {
  if (from.y > to.y) std::swap(from, to);
  const int last = to.y >> kSubpixelBits;
  const auto x_at_top_of = [&](int y) {
    if (kPixel * y <= from.y || y > last) return pixel_from(y > last ? to.x : from.x);
    return pixel_from(
        from.x + static_cast<i32>(i64{to.x - from.x} * (kPixel * y - from.y) / (to.y - from.y)));
  };
  for (int y = std::max(from.y >> kSubpixelBits, top_); y <= last && y < bottom_; ++y) {
    const int upper = x_at_top_of(y);
    const int lower = x_at_top_of(y + 1);
    span(y, std::min(upper, lower), std::max(upper, lower), colour);
  }
}

void Painter::add_edge(ScreenPoint upper, ScreenPoint lower) {
  const int top = std::max(pixel_from(upper.y), top_);
  const int bottom = std::min(pixel_from(lower.y), bottom_);
  if (top >= bottom) return;

  // x has this many more bits of fraction. No edge spans more than half a turn of bearing, so its
  // step from row to row still fits in 32 bits.
  constexpr int kSlopeBits = 8;
  const i32 step = (lower.x - upper.x) * (kPixel << kSlopeBits) / (lower.y - upper.y);
  i32 x = upper.x * (1 << kSlopeBits) +
          static_cast<i32>(i64{step} * (kPixel * top + kPixel / 2 - upper.y) >> kSubpixelBits);
  for (int y = top; y < bottom; ++y, x += step) {
    Crossings& row = rows_[y];
    if (row.count == static_cast<int>(row.x.size())) continue;
    const auto pixel = static_cast<i16>(pixel_from(x >> kSlopeBits));
    int place = row.count++;
    for (; place > 0 && row.x[place - 1] > pixel; --place) row.x[place] = row.x[place - 1];
    row.x[place] = pixel;
  }
}

void Painter::span(int y, int left, int right, Pixel colour) {
  const int half = picture_.width / 2;
  left = std::max(left, -half);
  right = std::min(right, half);
  if (left >= right) return;
  if (solid_) coverage_.add(left, y, right);
  fill(y, left, right, colour);
}

inline void Painter::expect(int left, int top, int right, int bottom) {
  if (!solid_) return;
  const int half = picture_.width / 2;
  coverage_.expect(std::max(left, -half), std::max(top, top_), std::min(right, half),
                   std::min(bottom, bottom_));
}

inline void Painter::fill(int y, int left, int right, Pixel colour) {
  Pixel* const middle = picture_.row(y) + picture_.width / 2;
  if (!see_through_) {
    fill_pixels(middle + left, right - left, colour);
    return;
  }
  for (int x = left + ((left + y) & 1); x < right; x += 2) middle[x] = colour;
}

}  // namespace revs
