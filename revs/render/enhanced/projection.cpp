#include "revs/render/enhanced/projection.hpp"

namespace revs {
namespace {

bool is_ahead(const Sighting& corner) { return corner.place.z >= Projection::kNear; }

/// The point at which an edge crosses the near clipping plane.
Sighting near_crossing(const Sighting& ahead, const Sighting& behind) {
  const Vector way = behind.place - ahead.place;
  const auto part = static_cast<i32>((i64{ahead.place.z - Projection::kNear} << 20) / -way.z);
  Vector place = ahead.place + way.scaled(part, 20);
  place.z = Projection::kNear;
  return Projection::sight(place);
}

Sighting halfway(const Sighting& from, const Sighting& to) {
  return Projection::sight((from.place + to.place).scaled(1, 1));
}

}  // namespace

// An edge is clipped and halved in the same way from either end, so shapes that share it leave no
// crack.
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): only the first count_ points are read
Outline::Outline(const Projection& projection, Span<const Sighting> corners)
    : projection_(projection) {
  if (std::all_of(corners.begin(), corners.end(), is_ahead)) {
    const Sighting* previous = corners.end() - 1;
    for (const Sighting& corner : corners) {
      add_edge(*previous, corner, 0);
      previous = &corner;
    }
    return;
  }
  std::array<Sighting, kMaxCorners + 1> kept;
  std::size_t count = 0;
  const Sighting* previous = corners.end() - 1;
  for (const Sighting& corner : corners) {
    if (is_ahead(corner) != is_ahead(*previous) && count < kept.size()) {
      kept[count++] =
          is_ahead(corner) ? near_crossing(corner, *previous) : near_crossing(*previous, corner);
    }
    if (is_ahead(corner) && count < kept.size()) kept[count++] = corner;
    previous = &corner;
  }
  for (std::size_t i = 0; i < count; ++i) add_edge(kept[i], kept[(i + 1) % count], 0);
}

i32 Outline::lowest(const Sighting& from, const Sighting& to, int halvings) {
  if (is_straight(from, to) || halvings == kMostHalvings)
    return std::min(from.elevation, to.elevation);
  const Sighting middle = halfway(from, to);
  return std::min(lowest(from, middle, halvings + 1), lowest(middle, to, halvings + 1));
}

void Outline::add_edge(const Sighting& from, const Sighting& to, int halvings) {
  if (is_straight(from, to) || halvings == kMostHalvings) {
    points_[count_++] = projection_.point(to);
    return;
  }
  const Sighting middle = halfway(from, to);
  add_edge(from, middle, halvings + 1);
  add_edge(middle, to, halvings + 1);
}

}  // namespace revs
