#include "revs/render/remastered/scan.hpp"

#include <array>

#include "revs/render/remastered/space.hpp"
#include "revs/render/remastered/spans.hpp"

namespace revs::remastered {
namespace {

/// An edge's place is an index into the band's samples, with this many bits of fraction. One
/// addition therefore takes it both down to the next row and along that row.
constexpr int kEdgeBits = 14;
static_assert(Band::kMostSamples == 1 << (32 - kEdgeBits));
constexpr i32 kPerSubpixel = 1 << (kEdgeBits - kSubpixelBits);

/// Where a row's samples lie in their pixels, measured from the right. No two samples of a pixel
/// share a column, so upright edges are smoothed too. Of two, the second is half a pixel from the
/// first, which Band::row() provides for.
constexpr u32 eighths(u32 count) { return (count << (kEdgeBits - 3)) - 1; }
constexpr std::array<u32, 3> kFirstOffsets = {eighths(4), eighths(2), 0};
constexpr std::array<u32, 4> kOffsetsOfFour = {eighths(5), eighths(1), eighths(7), eighths(3)};

/// Many 32-bit Arms cannot divide, so the slope of an edge that is under this many subpixels high
/// is found from a table of reciprocals.
constexpr u32 kShortEdge = 1024;
constexpr int kReciprocalBits = 30;
constexpr std::array<i32, kShortEdge> kReciprocals = [] {
  std::array<i32, kShortEdge> table{};
  for (u32 height = 1; height < kShortEdge; ++height)
    table[height] = static_cast<i32>((1U << kReciprocalBits) / height);
  return table;
}();

/// An edge's slope, with kEdgeBits of fraction. Its width must be under 2^17 subpixels.
EMU_ALWAYS_INLINE i32 edge_slope(i32 width, i32 height) {
  if (static_cast<u32>(height) >= kShortEdge) return width * (1 << kEdgeBits) / height;
  return static_cast<i32>(i64{width} * kReciprocals[height] >> (kReciprocalBits - kEdgeBits));
}

/// The rows over which one side of a polygon is straight.
struct Run {
  i32 x;     // at the first row, with kEdgeBits of fraction
  i32 step;  // the change in x from row to row
  i32 end;   // the first row below
};

/// The run that starts at `row`, for an edge that has an end beyond the sides of the window.
/// Wherever the edge is outside, the window's side stands in for it.
[[gnu::noinline]] Run clipped_run(const ScreenPoint& from, const ScreenPoint& to, i32 row,
                                  SampleGrid grid, const Polygon& polygon) {
  const i32 end = grid.row(to.y);
  const i32 left = polygon.left << kEdgeBits;
  const i32 right = polygon.right << kEdgeBits;
  if (std::max(from.x, to.x) <= polygon.left * kPixel) return {left, 0, end};
  if (std::min(from.x, to.x) >= polygon.right * kPixel) return {right, 0, end};

  constexpr int kFinerBits = 16;  // a very long edge needs a more exact slope
  const i32 width = to.x - from.x;
  const i32 height = to.y - from.y;
  const i64 slope = std::abs(width) < 1 << 17 && height < 1 << 14
                        ? i64{edge_slope(width, height)} * (1 << kFinerBits)
                        : i64{width} * (i64{1} << (kEdgeBits + kFinerBits)) / height;
  const i64 x =
      i64{from.x} * kPerSubpixel + (slope * (grid.y(row) - from.y) >> (kSubpixelBits + kFinerBits));
  const auto step =
      static_cast<i32>(std::clamp<i64>(slope >> (kFinerBits + grid.bits), -INT32_MAX, INT32_MAX));
  // The first row at which the edge has moved more than `gap`.
  const auto passes = [&](i64 gap) {
    const i32 pace = std::abs(step);
    return i64{pace} * (end - row - 1) <= gap ? end
                                              : row + static_cast<i32>(quotient(gap, pace)) + 1;
  };
  if (x < left) return {left, 0, step > 0 ? passes(left - x - 1) : end};
  if (x > right) return {right, 0, step < 0 ? passes(x - right - 1) : end};
  return {static_cast<i32>(x), step, passes(step > 0 ? right - x : x - left)};
}

/// A Band, with what every edge needs to know of it.
template <int kBits>
struct Target {
  explicit Target(const Band& band)
      : samples(band.samples),
        stride((static_cast<u32>(band.pitch) << kEdgeBits) +
               (kBits == 1 ? 1 << kEdgeBits >> 1 : 0)),
        origin(kFirstOffsets[kBits] - static_cast<u32>(band.top) * stride) {}

  Pixel* samples;
  u32 stride;  // from an edge's place in one row to the same place in the next
  u32 origin;  // the place of the picture's top left corner
};

/// Follows one side of a polygon down from its top corner. kWay is 1 or -1, for the order in which
/// it takes the corners. The two polygons that share an edge work it out alike, so leave no crack.
template <int kWay>
struct EdgeWalker {
  /// Moves on to the edge that crosses `row`.
  template <bool kOverhangs, int kBits>
  EMU_ALWAYS_INLINE void reach(i32 row, const Polygon& polygon, const Target<kBits>& target) {
    constexpr SampleGrid kGrid = {kBits};
    const i32 y = kGrid.y(row);
    const ScreenPoint* from = nullptr;
    do {
      from = corner;
      if (kWay > 0) {
        corner = from == polygon.last ? polygon.first : from + 1;
      } else {
        corner = from == polygon.first ? polygon.last : from - 1;
      }
    } while (corner->y <= y);
    Run run = {0, 0, kGrid.row(corner->y)};
    if (kOverhangs && (std::min(from->x, corner->x) < polygon.left * kPixel ||
                       std::max(from->x, corner->x) > polygon.right * kPixel)) {
      run = clipped_run(*from, *corner, row, kGrid, polygon);
      if (run.end < kGrid.row(corner->y)) corner = from;  // the edge has another run to come
    } else {
      const i32 slope = edge_slope(corner->x - from->x, corner->y - from->y);
      run.x = from->x * kPerSubpixel + (slope * (y - from->y) >> kSubpixelBits);
      run.step = slope >> kBits;
    }
    place = target.origin + static_cast<u32>(row) * target.stride + static_cast<u32>(run.x);
    step = target.stride + static_cast<u32>(run.step);
    end = run.end;
  }

  const ScreenPoint* corner;  // at the bottom of the present edge
  u32 place = 0;              // at the present row
  u32 step = 0;
  i32 end = 0;  // the first row below the present run
};

/// The inner loop. It paints the rows before `end`, of which `rows` are left, and stops early if
/// the two sides cross.
template <int kBits, class Left, class Right, class Fill>
EMU_ALWAYS_INLINE void fill_between(Left& left, Right& right, i32& rows, i32 end, Pixel* samples,
                                    const Fill& fill) {
  do {
    const u32 offset = kBits == 2 ? kOffsetsOfFour[(end - rows) & 3] : 0;
    const std::size_t from = (left.place + offset) >> kEdgeBits;
    const std::size_t count = ((right.place + offset) >> kEdgeBits) - from;
    if (__builtin_expect(count <= 8, 1)) {
      fill.few(samples + from, count);
    } else if (static_cast<std::ptrdiff_t>(count) > 0) {
      fill.many(samples + from, static_cast<std::ptrdiff_t>(count));
    } else {
      return;
    }
    left.place += left.step;
    right.place += right.step;
  } while (--rows != 0);
}

template <bool kOverhangs, int kBits, class Fill>
EMU_ALWAYS_INLINE void scan_polygon(const Polygon& polygon, const Target<kBits>& target, i32 row,
                                    i32 bottom) {
  const Fill fill(polygon.colour);
  EdgeWalker<1> one = {polygon.first};
  while (one.corner->y != polygon.highest) ++one.corner;
  EdgeWalker<-1> other = {one.corner};
  one.template reach<kOverhangs>(row, polygon, target);
  other.template reach<kOverhangs>(row, polygon, target);
  while (true) {
    const i32 end = std::min(std::min(one.end, other.end), bottom);
    // The polygon may wind either way, so either walker may be on its left.
    i32 rows = end - row;
    row = end;
    do {
      if (one.place <= other.place) {
        fill_between<kBits>(one, other, rows, end, target.samples, fill);
      } else {
        fill_between<kBits>(other, one, rows, end, target.samples, fill);
      }
    } while (rows != 0);
    if (row == bottom) return;
    if (one.end == row) one.template reach<kOverhangs>(row, polygon, target);
    if (other.end == row) other.template reach<kOverhangs>(row, polygon, target);
  }
}

/// The rarer kinds of polygon are kept out of line, to leave registers free for the commonest.
template <int kBits, class Fill>
[[gnu::noinline]] void scan_any(const Polygon& polygon, const Band& band, i32 row, i32 bottom) {
  scan_polygon<true, kBits, Fill>(polygon, Target<kBits>(band), row, bottom);
}

/// A gradient is dithered in a 2 x 2 pattern, because RGB565 would show bands. Its two colours are
/// in its corners' x.
void scan_gradient(const Polygon& polygon, const Band& band, i32 row, i32 end) {
  constexpr std::array<Rgb, 4> kThresholds = {0x000000, 0x040204, 0x060306, 0x020102};
  const ScreenPoint top = *polygon.first;
  const ScreenPoint bottom = *polygon.last;
  const int count = polygon.right - polygon.left;
  while (row < end) {
    const int line = row >> band.grid.bits;  // a row of pixels, all of whose samples are alike
    const Fraction share = ramp(top.y, bottom.y, SampleGrid{}.y(line));
    // The colour is dimmed a little, so that adding a threshold cannot overflow a channel.
    const Rgb colour = mix(0, mix(top.x, bottom.x, share), Fraction{250});
    const int phase = line % 2 * 2;
    const Pixel even = solid_pixel(colour + kThresholds[phase]);
    const Pixel odd = solid_pixel(colour + kThresholds[phase + 1]);
    const spans::Solid pattern(spans::Eight{even, odd, even, odd, even, odd, even, odd});
    for (; row < end && row >> band.grid.bits == line; ++row) {
      Pixel* const pixels = band.row(row) + polygon.left;
      if (count <= 8) {
        pattern.few(pixels, count);
      } else {
        pattern.many(pixels, count & ~1);
        pixels[count - 1] = count % 2 != 0 ? even : odd;
      }
    }
  }
}

template <int kBits>
void scan_rows(const Polygon* polygons, Span<const u16> order, const Band& band) {
  using spans::Solid;
  using spans::Translucent;
  const Target<kBits> target(band);
  for (const u16 index : order) {
    const Polygon* const polygon = polygons + index;
    const i32 top = std::max<i32>(polygon->top, band.top);
    const i32 bottom = std::min<i32>(polygon->bottom, band.bottom);
    if (top >= bottom) continue;
    if (polygon->paint == Paint::kSolid && !polygon->overhangs) {
      scan_polygon<false, kBits, Solid>(*polygon, target, top, bottom);
      continue;
    }
    // These are in the order of Paint.
    using Scanner = void (*)(const Polygon&, const Band&, i32, i32);
    static constexpr std::array<Scanner, 5> kScanners = {
        scan_any<kBits, Solid>, scan_any<kBits, Translucent<Paint::kShadow>>,
        scan_any<kBits, Translucent<Paint::kHalfOpaque>>,
        scan_any<kBits, Translucent<Paint::kQuarterOpaque>>, scan_gradient};
    kScanners[static_cast<std::size_t>(polygon->paint)](*polygon, band, top, bottom);
  }
}

/// Stores `eight_at(x)` all along a row, in as few turns of the loop as is reasonable.
template <class EightAt>
EMU_ALWAYS_INLINE void store_row(Pixel* to, std::ptrdiff_t width, EightAt eight_at) {
  const auto store = [&](std::ptrdiff_t x) { emu::store_eight(to + x, eight_at(x)); };
  std::ptrdiff_t x = 0;
  for (; x + 64 <= width; x += 64) {
    store(x), store(x + 8), store(x + 16), store(x + 24);
    store(x + 32), store(x + 40), store(x + 48), store(x + 56);
  }
  for (; x + 8 < width; x += 8) store(x);
  store(width - 8);
}

}  // namespace

void scan(const Polygon* polygons, Span<const u16> order, const Band& band) {
  using Scanner = void (*)(const Polygon*, Span<const u16>, const Band&);
  constexpr std::array<Scanner, 3> kByGrid = {scan_rows<0>, scan_rows<1>, scan_rows<2>};
  kByGrid[band.grid.bits](polygons, order, band);
}

void resolve(const Band& band, const Picture& picture) {
  using spans::load;
  const int bits = band.grid.bits;
  const std::ptrdiff_t pitch = band.pitch;
  const auto pair = [pitch](const Pixel* upper) {
    return spans::average_down(load(upper), load(upper + pitch));
  };
  for (int y = band.top >> bits; y < band.bottom >> bits; ++y) {
    const Pixel* const from = band.row(y << bits);
    Pixel* const to = picture.row(y);
    if (bits == 0) {
      std::copy_n(from, picture.width, to);
    } else if (bits == 1) {
      store_row(to, picture.width, [&](std::ptrdiff_t x) { return pair(from + x); });
    } else {
      store_row(to, picture.width, [&](std::ptrdiff_t x) {
        return spans::average_up(pair(from + x), pair(from + x + 2 * pitch));
      });
    }
  }
}

}  // namespace revs::remastered
