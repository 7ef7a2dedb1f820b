#include "revs/render/remastered/course.hpp"

#include <memory>

namespace revs::remastered {
namespace {

/// Smooths values that run round the lap, over about `radius` stations each way, by two passes of a
/// box filter.
std::vector<i32> blurred(std::vector<i32> values, int radius) {
  const auto size = static_cast<int>(values.size());
  if (size == 0) return values;
  const int half = radius / 2;
  for (int pass = 0; pass < 2; ++pass) {
    const std::vector<i32> old = values;
    i64 sum = 0;
    for (int i = -half; i <= half; ++i) sum += old[modulo(i, size)];
    for (int i = 0; i < size; ++i) {
      values[i] = static_cast<i32>(sum / (2 * half + 1));
      sum += old[(i + half + 1) % size] - old[modulo(i - half, size)];
    }
  }
  return values;
}

/// Evaluates a cubic B-spline through one point for each segment. An even station is at a point,
/// and an odd one is half way to the next. Unsmoothed, the game's road kinks by up to 28 degrees.
Point splined(const std::vector<Point>& points, int station) {
  const auto point = [&](int step) {
    return points[modulo(station / 2 + step, static_cast<int>(points.size()))];
  };
  const Point here = point(0);
  if (station % 2 == 0)
    return here + (point(-1) - here + point(1) - here).scaled(kOne / 6, kSineBits);
  return here + (point(-1) - here + point(2) - here + (point(1) - here).scaled(23, 0))
                    .scaled(kOne / 48, kSineBits);
}

i32 kerb_width(VergeKind kind) {
  constexpr i32 kNarrowKerb = 560;
  constexpr i32 kWideKerb = 1450;
  if (kind == VergeKind::kPlain) return 0;
  return kind == VergeKind::kWideKerb ? kWideKerb : kNarrowKerb;
}

std::unique_ptr<RacingLine> line_round(const Circuit& circuit) {
  auto line = std::make_unique<RacingLine>();
  line->lay(circuit);
  return line;
}

}  // namespace

Course::Course(const Circuit& circuit) : Course(circuit, *line_round(circuit)) {}

Course::Course(const Circuit& circuit, const RacingLine& line) {
  lay(circuit, line);
  find_bends();
  fill_buckets();
  for (const Side side : kSides) find_room(side);
  find_pits();
}

// The road is unwrapped by adding up the steps between segments. Steps and positions are limited,
// so that even a circuit made of nonsense has a size that can be drawn.
void Course::lay(const Circuit& circuit, const RacingLine& line) {
  constexpr i32 kLongestStep = 2 * kSegmentLength;
  constexpr i32 kFurthest = 2500 * kMetre;
  const auto limited = [](auto v, i32 most) {
    for (i32* axis : {&v.x, &v.y, &v.z}) *axis = std::clamp(*axis, -most, most);
    return v;
  };
  const auto middle = [&circuit](int segment) {
    return circuit[segment].right + circuit[segment].across.scaled(1, 1);
  };
  std::vector<Point> centres;
  std::vector<Point> rights;  // from each centre to the right-hand edge
  Vector unwrapped = middle(0);
  for (int segment = 0; segment < circuit.length(); ++segment) {
    centres.push_back(limited(from_game(unwrapped), kFurthest + from_game(0x8000 * kUnit)));
    const Vector across = limited(circuit[segment].across, 4 * kLongestStep);
    rights.push_back({-from_game(across.x) / 2, 0, -from_game(across.z) / 2});
    unwrapped =
        unwrapped + limited((middle(segment + 1) - middle(segment)).wrapped(), kLongestStep);
  }

  stations_.resize(Station::kInASegment * centres.size());
  least_ = most_ = centres[0];
  for (int i = 0; i < size(); ++i) {
    Station& station = stations_[i];
    const Point right = splined(rights, i);
    station.centre = splined(centres, i);
    station.right = direction_of(right);
    station.half_width = dot(right, station.right);
    station.line = station.offset_of((line[i / 2].across + line[(i + 1) / 2].across) / 2);
    // The game keeps the flags for a length of road with the segment at its far end.
    for (const Side side : kSides)
      station.roadsides[side].kerb = kerb_width(SegmentFlags(circuit[i / 2 + 1].flags).verge(side));
    least_ = {std::min(least_.x, station.centre.x), 0, std::min(least_.z, station.centre.z)};
    most_ = {std::max(most_.x, station.centre.x), 0, std::max(most_.z, station.centre.z)};
  }
}

void Course::find_bends() {
  std::vector<i32> bends(size());
  for (int i = 0; i < size(); ++i)
    bends[i] = dot((*this)[i + 1].forward() - (*this)[i - 1].forward(), stations_[i].right) / 2;
  const std::vector<i32> close = blurred(bends, 10);
  for (int i = 0; i < size(); ++i) {
    stations_[i].bend = close[i];
    // Gravel lies on the outside, a little after the bend, where a car would run wide.
    constexpr int kGravelLag = 8;  // in stations
    for (const Side side : kSides)
      edit(i + kGravelLag).roadsides[side].gravel =
          smoothstep(kGentleBend, kGentleBend * 9 / 4, -sign_of(side) * close[i]);
  }
}

// The grid has two spare buckets all round, so that nearest() can always look at a bucket's
// neighbours.
int Course::bucket_of(const Point& place) const {
  return ((place.z - least_.z) / kBucket + 2) * buckets_across_ + (place.x - least_.x) / kBucket +
         2;
}

void Course::fill_buckets() {
  buckets_across_ = (most_.x - least_.x) / kBucket + 5;
  buckets_.resize(static_cast<std::size_t>(buckets_across_) * ((most_.z - least_.z) / kBucket + 5));
  for (int i = 0; i < size(); i += kBetweenMarkers) {
    const Point& centre = stations_[i].centre;
    buckets_[bucket_of(centre)].push_back({centre.x >> kMarkerBits, centre.z >> kMarkerBits, i});
  }
}

std::optional<Course::Nearest> Course::nearest(const Point& place) const {
  if (place.x <= least_.x - kBucket || place.x >= most_.x + kBucket ||
      place.z <= least_.z - kBucket || place.z >= most_.z + kBucket)
    return std::nullopt;
  const auto square_to = [x = place.x >> kMarkerBits,
                          z = place.z >> kMarkerBits](const Marker& marker) {
    return (marker.x - x) * (marker.x - x) + (marker.z - z) * (marker.z - z);
  };
  i32 least = (kBucket >> kMarkerBits) * (kBucket >> kMarkerBits);
  int found = -1;
  const auto consider = [&](const Marker& marker) {
    const i32 square = square_to(marker);
    if (square >= least) return;
    least = square;
    found = marker.station;
  };
  const int middle = bucket_of(place);
  for (int row = middle - buckets_across_; row <= middle + buckets_across_;
       row += buckets_across_) {
    for (int bucket = row - 1; bucket <= row + 1; ++bucket) {
      for (const Marker& marker : buckets_[bucket]) consider(marker);
    }
  }
  if (found < 0) return std::nullopt;
  // A station on either side of the nearest marker may be nearer still.
  for (const int station : {found - 2, found + 2}) {
    const int number = station < 0 ? station + size() : station < size() ? station : 0;
    const Point& centre = stations_[number].centre;
    // On a circuit made of nonsense, the lap may not join up.
    if (ground_distance(centre - place) < 2 * kBucket)
      consider({centre.x >> kMarkerBits, centre.z >> kMarkerBits, number});
  }
  return Nearest{found, (square_root(least) << kMarkerBits) - stations_[found].half_width};
}

// The room is the furthest distance from the edge at which no other part of the road is nearer.
void Course::find_room(Side side) {
  constexpr int kStride = 4;
  constexpr i32 kStep = 4 * kMetre;
  std::vector<i32> room(size(), kMostRoom);
  for (int i = 0; i < size(); i += kStride) {
    constexpr i32 kTolerance = 700;  // nearest() is only approximate
    i32 clear = kMostRoom;
    while (clear > kStep) {
      const std::optional<Nearest> road = nearest(stations_[i].beside(side, clear));
      if (!road || road->gap > clear - kTolerance) break;
      // The other road is also the nearer for at least half of the way back to its own gap.
      const i32 most = (clear + road->gap + kTolerance) / 2;
      do clear -= kStep;
      while (clear > kStep && clear > most);
    }
    for (int near = i - 2 * kStride; near <= i + 2 * kStride; ++near)
      room[modulo(near, size())] = std::min(room[modulo(near, size())], clear);
  }
  room = blurred(room, 8);
  constexpr i32 kCramped = 3 * kStep;
  const auto is_on_road = [this](const Point& place) {
    const std::optional<Nearest> road = nearest(place);
    return road && road->gap < kMetre;
  };
  for (int i = 0; i < size(); ++i) {
    const i32 barrier = std::min(kFence, room[i] * 7 / 8);
    const bool is_crossed = room[i] < kCramped && is_on_road(stations_[i].beside(side, barrier));
    stations_[i].roadsides[side].room = is_crossed ? 0 : room[i];
    stations_[i].roadsides[side].barrier = is_crossed ? 0 : barrier;
  }
}

// The pits run along the straight that has the start line on it.
void Course::find_pits() {
  constexpr int kMostBefore = 64;  // these are in stations
  constexpr int kMostAfter = 44;
  constexpr int kGravelTaper = 16;
  for (const auto& [step, end] : {std::pair{-1, -kMostBefore}, std::pair{1, kMostAfter}}) {
    for (int i = 0; i != end && std::abs((*this)[i].bend) < kGentleBend; i += step)
      edit(i).pits = true;
  }
  // Gravel tapers away to nothing as it nears the pits.
  for (int i = -kMostBefore - kGravelTaper; i < kMostAfter + kGravelTaper; ++i) {
    int clear = 0;
    while (clear < kGravelTaper && !(*this)[i + clear].pits && !(*this)[i - clear].pits) ++clear;
    for (Station::Roadside& roadside : edit(i).roadsides.values)
      roadside.gravel.parts = roadside.gravel.parts * clear / kGravelTaper;
  }
}

Station Course::at(i32 along) const {
  const Station& from = (*this)[along >> Fraction::kBits];
  const Station& to = (*this)[(along >> Fraction::kBits) + 1];
  const Fraction share = {along & (Station::kSteps - 1)};
  Station station;
  station.centre = lerp(from.centre, to.centre, share);
  station.right = lerp(from.right, to.right, share);
  station.half_width = lerp(from.half_width, to.half_width, share);
  station.bend = lerp(from.bend, to.bend, share);
  return station;
}

Course::RoadPosition Course::locate(const Point& place, int station) const {
  const auto past = [&](int number) {
    return dot(place - (*this)[number].centre, (*this)[number].forward());
  };
  constexpr int kFurthestSearch = 24;
  for (int step = 0; step < kFurthestSearch && past(station) < 0; ++step) --station;
  for (int step = 0; step < kFurthestSearch && past(station + 1) >= 0; ++step) ++station;
  const i32 along = station * Station::kSteps +
                    ramp(0, std::max(1, past(station) - past(station + 1)), past(station)).parts;
  const Station there = at(along);
  return {along, dot(place - there.centre, there.right)};
}

Point Course::unwrap(const Vector& place, int station) const {
  const Vector near = to_game((*this)[station].centre);
  return from_game(near + (place - near).wrapped());
}

}  // namespace revs::remastered
