#include "revs/render/remastered/scan.hpp"

#include <array>
#include <cstring>

#include "emu/base/vector_copy.hpp"
#include "revs/render/remastered/space.hpp"

namespace revs::remastered {
namespace {

using Eight = emu::EightWords;
using Pair __attribute__((vector_size(16))) = u64;

Eight load(const Pixel* from) { return *reinterpret_cast<const emu::UnalignedWords*>(from); }
Eight repeat(Pixel pixel) { return Eight{} + pixel; }

// These average two colours, rounding down or up, for one pixel or for eight. The mask keeps each
// channel's lowest bit out of the next channel.
template <class Pixels>
Pixels average_down(Pixels a, Pixels b) {
  return static_cast<Pixels>((a & b) + (((a ^ b) & 0xF7DE) >> 1));
}
template <class Pixels>
Pixels average_up(Pixels a, Pixels b) {
  return static_cast<Pixels>((a | b) - (((a ^ b) & 0xF7DE) >> 1));
}

/// Darkens the pixels that take shadows (see kTakesNoShadow). Each keeps five eighths of its red
/// and green, and three quarters of its blue, because the sky still lights it.
template <class Pixels>
Pixels shaded(Pixels pixels) {
  const auto dark =
      static_cast<Pixels>((pixels >> 1 & 0x7BEF) + (pixels >> 3 & 0x18C0) + (pixels >> 2 & 0x0007));
  const auto exempt = static_cast<Pixels>(-(pixels >> 5 & 1));
  return static_cast<Pixels>((pixels & exempt) | (dark & ~exempt) | kTakesNoShadow);
}

/// Fills a span with an opaque colour, or with a pattern.
struct Solid {
  explicit Solid(Pixel pixel) : Solid(repeat(pixel)) {}
  explicit Solid(Eight pattern) : eight(pattern), four(reinterpret_cast<Pair>(pattern)[0]) {}

  EMU_ALWAYS_INLINE void operator()(Pixel* to, std::ptrdiff_t count) const {
    // The last store overlaps the one before, so that no pixel is stored singly.
    if (count >= 8) {
      Pixel* const last = to + count - 8;
      for (; last - to >= 24; to += 32) {
        emu::store_eight(to, eight), emu::store_eight(to + 8, eight);
        emu::store_eight(to + 16, eight), emu::store_eight(to + 24, eight);
      }
      for (; to < last; to += 8) emu::store_eight(to, eight);
      emu::store_eight(last, eight);
    } else if (count >= 4) {
      std::memcpy(to, &four, 8);
      std::memcpy(to + count - 4, &four, 8);
    } else if (count > 0) {
      to[0] = to[count >> 1] = to[count - 1] = static_cast<Pixel>(four);
    }
  }

  Eight eight;
  u64 four;
};

/// Fills a span with a shadow or a see-through colour.
template <Paint kPaint>
struct Translucent {
  explicit Translucent(Pixel pixel) : colour(pixel) {}

  template <class Pixels>
  static Pixels blend(Pixels behind, Pixels own) {
    if (kPaint == Paint::kShadow) return shaded(behind);
    const Pixels half = average_down(behind, own);
    return static_cast<Pixels>((kPaint == Paint::kHalfOpaque ? half : average_up(behind, half)) |
                               kTakesNoShadow);
  }

  void operator()(Pixel* to, std::ptrdiff_t count) const {
    if (count < 8) {
      for (; count > 0; --count, ++to) *to = blend(*to, colour);
      return;
    }
    // The last eight overlap those before, so they are read first.
    const Eight own = repeat(colour);
    Pixel* const last = to + count - 8;
    const Eight end = blend(load(last), own);
    for (; to < last; to += 8) emu::store_eight(to, blend(load(to), own));
    emu::store_eight(last, end);
  }

  Pixel colour;
};

constexpr int kEdgeBits = 20;  // of fraction, in an edge's x

/// Follows the left or right boundary of a polygon, one edge at a time, down from its top corner.
class EdgeWalker {
 public:
  EdgeWalker(const Polygon& polygon, const ScreenPoint* top, int direction)
      : first_(polygon.corners),
        last_(first_ + polygon.count - 1),
        corner_(top),
        direction_(direction) {}

  /// Moves on to the edge that crosses `row`. Its x is worked out from the edge's own top, so that
  /// it is the same for both the polygons that share the edge.
  EMU_ALWAYS_INLINE void reach(i32 row, SampleGrid grid) {
    if (end > row) return;
    const ScreenPoint* from = nullptr;
    do {
      from = corner_;
      if (direction_ > 0) {
        corner_ = from == last_ ? first_ : from + 1;
      } else {
        corner_ = from == first_ ? last_ : from - 1;
      }
      end = grid.row(corner_->y);
    } while (end <= row);
    constexpr i64 kScale = 1 << (kEdgeBits - kSubpixelBits);
    // The edge's ends are on either side of `row`, so its height is never really 0.
    const i64 slope = quotient((corner_->x - from->x) * kScale, std::max(corner_->y - from->y, 1));
    x = from->x * kScale + slope * (grid.y(row) - from->y);
    step = slope * grid.spacing();
  }

  i64 x = 0;            // at the present row
  i64 step = 0;         // the change in x from row to row
  i32 end = INT32_MIN;  // the first row below the present edge

 private:
  const ScreenPoint* first_;
  const ScreenPoint* last_;
  const ScreenPoint* corner_;
  int direction_;
};

/// Where each row's sample lies in its pixel, measured from the right, for one, two and four
/// samples. No two samples of a pixel share a column, so upright edges are smoothed too.
constexpr i64 eighths(int count) { return (i64{count} << (kEdgeBits - 3)) - 1; }
constexpr std::array<std::array<i64, 4>, 3> kSampleOffsets = {{
    {eighths(4), eighths(4), eighths(4), eighths(4)},
    {eighths(2), eighths(6), eighths(2), eighths(6)},
    {eighths(5), eighths(1), eighths(7), eighths(3)},
}};

/// The inner loop. It is compiled with and without clipping to the window's sides (kOverhangs), and
/// with and without several samples to a pixel (kSmooth).
template <bool kOverhangs, bool kSmooth, class Fill>
void scan_rows(const Polygon& polygon, SampleGrid any_grid, const Picture& band, int first_row,
               Pixel colour) {
  const Fill fill(colour);
  const SampleGrid grid = kSmooth ? any_grid : SampleGrid{};
  const ScreenPoint* top = polygon.corners;
  for (const ScreenPoint* corner = top + 1; corner < polygon.corners + polygon.count; ++corner)
    top = corner->y < top->y ? corner : top;
  EdgeWalker one(polygon, top, 1);
  EdgeWalker other(polygon, top, -1);
  const i64* const offsets = kSampleOffsets[grid.bits].data();
  const std::ptrdiff_t pitch = band.pitch;
  const std::ptrdiff_t least = polygon.left;
  const std::ptrdiff_t most = polygon.right;
  const i32 bottom = std::min<i32>(polygon.bottom, first_row + band.height);
  i32 row = std::max<i32>(polygon.top, first_row);
  Pixel* pixels = band.row(row - first_row);
  while (row < bottom) {
    one.reach(row, grid);
    other.reach(row, grid);
    const i32 end = std::min({one.end, other.end, bottom});
    const i32 rows = end - row;
    // The polygon may wind either way, so find which edge is on the left, half way down these rows.
    const bool swapped = 2 * (one.x - other.x) + (one.step - other.step) * (rows - 1) > 0;
    const i64 centre = kSmooth ? 0 : eighths(4);
    i64 left = (swapped ? other.x : one.x) + centre;
    i64 right = (swapped ? one.x : other.x) + centre;
    const i64 left_step = swapped ? other.step : one.step;
    const i64 right_step = swapped ? one.step : other.step;
    one.x += one.step * rows;
    other.x += other.step * rows;
    do {
      const i64 offset = kSmooth ? offsets[row & 3] : 0;
      auto from = static_cast<std::ptrdiff_t>((left + offset) >> kEdgeBits);
      auto to = static_cast<std::ptrdiff_t>((right + offset) >> kEdgeBits);
      if (kOverhangs) {
        from = std::min(std::max(from, least), most);
        to = std::min(to, most);
      }
      fill(pixels + from, to - from);
      left += left_step;
      right += right_step;
      pixels += pitch;
    } while (++row < end);
  }
}

/// A gradient is dithered in a 2 x 2 pattern, because RGB565 would show bands. Its two colours are
/// in its corners' x.
void scan_gradient(const Polygon& polygon, SampleGrid grid, const Picture& band, int first_row,
                   Pixel /*colour*/) {
  constexpr std::array<Rgb, 4> kThresholds = {0x000000, 0x040204, 0x060306, 0x020102};
  const ScreenPoint top = polygon.corners[0];
  const ScreenPoint bottom = polygon.corners[1];
  const int end = std::min<int>(polygon.bottom, first_row + band.height);
  for (int row = std::max<int>(polygon.top, first_row); row < end; ++row) {
    const Fraction share = Fraction::ratio(grid.y(row) - top.y, bottom.y - top.y);
    // The colour is dimmed a little, so that adding a threshold cannot overflow a channel.
    const Rgb colour = mix(0, mix(top.x, bottom.x, share), Fraction{250});
    const int phase = (row >> grid.bits & 1) * 2;
    const Pixel even = solid_pixel(colour + kThresholds[phase]);
    const Pixel odd = solid_pixel(colour + kThresholds[phase + 1]);
    Pixel* const pixels = band.row(row - first_row) + polygon.left;
    const int count = polygon.right - polygon.left;
    if (count < 8) {
      Solid{even}(pixels, count);
      continue;
    }
    Solid{Eight{even, odd, even, odd, even, odd, even, odd}}(pixels, count & ~1);
    pixels[count - 1] = count % 2 != 0 ? even : odd;
  }
}

}  // namespace

void scan(const Polygon& polygon, SampleGrid grid, const Picture& band, int first_row) {
  using Scanner = void (*)(const Polygon&, SampleGrid, const Picture&, int, Pixel);
  using Shadow = Translucent<Paint::kShadow>;
  using Half = Translucent<Paint::kHalfOpaque>;
  using Quarter = Translucent<Paint::kQuarterOpaque>;
  // The table's rows are in the order of Paint, and its columns are for one sample to a pixel and
  // for several. The last row is the quick case: a solid polygon that needs no clipping.
  static constexpr std::array<std::array<Scanner, 2>, 6> kScanners = {{
      {scan_rows<true, false, Solid>, scan_rows<true, true, Solid>},
      {scan_rows<true, false, Shadow>, scan_rows<true, true, Shadow>},
      {scan_rows<true, true, Half>, scan_rows<true, true, Half>},
      {scan_rows<true, true, Quarter>, scan_rows<true, true, Quarter>},
      {scan_gradient, scan_gradient},
      {scan_rows<false, false, Solid>, scan_rows<false, true, Solid>},
  }};
  const bool simple = polygon.paint == Paint::kSolid && !polygon.overhangs;
  kScanners[simple ? 5 : static_cast<std::size_t>(polygon.paint)][grid.bits != 0 ? 1 : 0](
      polygon, grid, band, first_row, polygon.colour);
}

void resolve(const Picture& band, const Picture& out) {
  const int samples = band.height / out.height;
  const std::ptrdiff_t pitch = band.pitch;
  const std::ptrdiff_t last = out.width - 8;
  for (int y = 0; y < out.height; ++y) {
    const Pixel* const from = band.row(y * samples);
    Pixel* const to = out.row(y);
    const auto across = [&](auto average) {
      for (std::ptrdiff_t x = 0; x < last; x += 8) emu::store_eight(to + x, average(from + x));
      emu::store_eight(to + last, average(from + last));
    };
    const auto pair = [pitch](const Pixel* upper) {
      return average_down(load(upper), load(upper + pitch));
    };
    if (samples == 2) {
      across(pair);
    } else {
      across([&](const Pixel* top) { return average_up(pair(top), pair(top + 2 * pitch)); });
    }
  }
}

}  // namespace revs::remastered
