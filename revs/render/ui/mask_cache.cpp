#include "revs/render/ui/mask_cache.hpp"

#include <cstdlib>

namespace revs::ui {
namespace {

constexpr int kSlotBits = 11;
constexpr std::size_t kSlots = 1 << kSlotBits;
constexpr std::size_t kMostMarks = 200'000;
constexpr std::size_t kMostInAShape = std::size_t{MaskCache::kLargest} * MaskCache::kLargest;

/// The length of a vector, by Newton's method.
int length_of(int x, int y) {
  const i64 square = i64{x} * x + i64{y} * y;
  i64 root = std::abs(x) + std::abs(y);
  while (root * root > square) root = (root + square / root) / 2;
  return static_cast<int>(root);
}

}  // namespace

MaskCache::MaskCache() : shapes_(kSlots) {
  marks_.reserve(kMostMarks);
  coverage_.reserve(kMostInAShape);
}

std::size_t MaskCache::slot_for(u64 key) const {
  auto slot = static_cast<std::size_t>(key * 0x9E3779B97F4A7C15 >> (64 - kSlotBits));
  while (shapes_[slot].key != key && shapes_[slot].key != 0) slot = (slot + 1) % kSlots;
  return slot;
}

const MaskCache::Shape* MaskCache::find(u64 key) const {
  const Shape& shape = shapes_[slot_for(key)];
  return shape.key == key ? &shape : nullptr;
}

// When room runs short the whole cache is emptied. Masks that are still in use are soon made again.
void MaskCache::begin(Point size) {
  if (shape_count_ > kSlots / 2 || marks_.size() + kMostInAShape > kMostMarks) {
    shapes_.assign(kSlots, {});
    shape_count_ = 0;
    marks_.clear();
  }
  size_ = size;
  coverage_.assign(static_cast<std::size_t>(size.x) * size.y, 0);
}

/// Covers the pixels that are within `radius` of a shape. The shape lies between `least` and
/// `most`, and `distance(x, y)` gives the distance to it.
template <class Distance>
void MaskCache::cover(Point least, Point most, int radius, Distance distance) {
  const int reach = radius + kSubpixels;
  const int left = std::max(least.x - reach, 0) / kSubpixels;
  const int right = std::min((most.x + reach) / kSubpixels, size_.x - 1);
  const int bottom = std::min((most.y + reach) / kSubpixels, size_.y - 1);
  for (int y = std::max(least.y - reach, 0) / kSubpixels; y <= bottom; ++y) {
    for (int x = left; x <= right; ++x) {
      const int inside =
          radius - distance(x * kSubpixels + kSubpixels / 2, y * kSubpixels + kSubpixels / 2);
      // Opacity rises from nothing to full over 32/44 of a pixel. An edge that narrow keeps small
      // letters sharp.
      const int share = std::min(Tint::kOpaque / 2 + inside * 44 / kSubpixels, Tint::kOpaque);
      u8& covered = coverage_[y * size_.x + x];
      if (share > covered) covered = static_cast<u8>(share);
    }
  }
}

void MaskCache::stroke(Point from, Point to, int radius) {
  constexpr int kUnitLength = 1 << 12;
  static constexpr Fraction kRootHalf = {181};  // for the distance from an octagon's diagonal side
  const int length = length_of(to.x - from.x, to.y - from.y);
  const Point way = length == 0 ? Point{kUnitLength, 0}
                                : Point{(to.x - from.x) * kUnitLength / length,
                                        (to.y - from.y) * kUnitLength / length};
  cover({std::min(from.x, to.x), std::min(from.y, to.y)},
        {std::max(from.x, to.x), std::max(from.y, to.y)}, radius, [&](int x, int y) {
          const int along = ((x - from.x) * way.x + (y - from.y) * way.y) / kUnitLength;
          const int across = std::abs((x - from.x) * way.y - (y - from.y) * way.x) / kUnitLength;
          const int beyond = std::max({-along, along - length, 0});
          return std::max({across, beyond, kRootHalf.of(across + beyond)});
        });
}

void MaskCache::disc(Point centre, int radius) {
  cover(centre, centre, radius,
        [centre](int x, int y) { return length_of(x - centre.x, y - centre.y); });
}

const MaskCache::Shape* MaskCache::store(u64 key) {
  const auto count = [this] { return static_cast<u32>(marks_.size()); };
  const auto add = [this](int x, int y, int amount) {
    marks_.push_back({static_cast<u16>(x), static_cast<u16>(y), static_cast<u16>(amount)});
  };
  Shape& shape = shapes_[slot_for(key)];
  ++shape_count_;
  shape.key = key;
  shape.runs = count();
  for (int y = 0; y < size_.y; ++y) {
    const u8* const row = &coverage_[static_cast<std::size_t>(y) * size_.x];
    for (int x = 0; x < size_.x; ++x) {
      const int first = x;
      while (x < size_.x && row[x] == Tint::kOpaque) ++x;
      if (x > first) add(first, y, x - first);
    }
  }
  shape.edges = count();
  for (int y = 0; y < size_.y; ++y) {
    for (int x = 0; x < size_.x; ++x) {
      const int share = coverage_[y * size_.x + x];
      if (share > 1 && share < Tint::kOpaque) add(x, y, share);
    }
  }
  shape.end = count();
  return &shape;
}

void MaskCache::draw(const Shape& shape, const Picture& place, Tint tint) const {
  const Picture to = place;
  const Mark* const marks = marks_.data();
  for (const Mark& run : Span<const Mark>(marks + shape.runs, shape.edges - shape.runs)) {
    Pixel* pixel = to.row(run.y) + run.x;
    Pixel* const end = pixel + run.amount;
    do *pixel = tint.pixel();
    while (++pixel != end);
  }
  for (const Mark& edge : Span<const Mark>(marks + shape.edges, shape.end - shape.edges))
    tint.cover(to.row(edge.y)[edge.x], edge.amount);
}

}  // namespace revs::ui
