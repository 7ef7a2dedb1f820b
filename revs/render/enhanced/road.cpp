#include "revs/render/enhanced/road.hpp"

namespace revs {
namespace {

/// Segments are culled in blocks of this many. A block lies within kBlockRadius of its middle.
constexpr int kBlock = 16;
constexpr i32 kBlockRadius = 1400 * kUnit;

/// No road is drawn beyond this distance, because the game's coordinates wrap round soon after it.
constexpr i32 kFurthest = 30000 * kUnit;

/// How many segments are drawn as one stretch at a distance. Even round a hairpin, the error stays
/// within half a pixel.
int stretch_at(i32 distance) {
  if (distance < 4500 * kUnit) return 1;
  if (distance < 8000 * kUnit) return 2;
  return distance < 14000 * kUnit ? 4 : 8;
}

i32 elevation_of(const Road::Slice& slice) { return slice.right.elevation + slice.left.elevation; }
i32 distance_of(const Road::Slice& slice) { return slice.right.distance + slice.left.distance; }

const Sighting& edge(const Road::Slice& slice, Side side) {
  return side == Side::kRight ? slice.right : slice.left;
}

/// Beyond this distance, a stretch may be less than a pixel high.
constexpr i32 kThinBeyond = 1500 * kUnit;

/// Most distant stretches lie between the centres of two rows, and so cover no pixel. The corners
/// show that only if the edges are straight: a curved one may bow into the next row.
bool is_sliver(const std::array<Sighting, 4>& corners, const Projection& projection) {
  const auto [lowest, highest] = std::minmax(
      {corners[0].elevation, corners[1].elevation, corners[2].elevation, corners[3].elevation});
  return corners[0].distance >= kThinBeyond && projection.row(lowest) == projection.row(highest) &&
         Outline::is_straight(corners[0], corners[1]) &&
         Outline::is_straight(corners[1], corners[2]) &&
         Outline::is_straight(corners[2], corners[3]) &&
         Outline::is_straight(corners[3], corners[0]);
}

void draw_surface(const Road::Slice& from, const Road::Slice& to, const Projection& projection,
                  Painter& painter) {
  const std::array<Sighting, 4> corners = {from.right, to.right, to.left, from.left};
  if (!is_sliver(corners, projection))
    painter.polygon(Outline(projection, corners).points(), colour::kBlack);

  // Seen from the side, a distant road is thinner than a pixel and would break into dashes, so a
  // line is drawn along it too.
  if (from.right.distance < kThinBeyond ||
      std::min(from.right.place.z, to.right.place.z) < Projection::kNear)
    return;
  painter.hairline(projection.point(from.right), projection.point(to.right), colour::kBlack);
}

/// A verge tapers from one segment's width to the next's, and takes the colour of the next.
void draw_verge(const Road::Slice& from, Side side, bool white, const Circuit& circuit,
                const Projection& projection, Painter& painter) {
  const Road::Slice& to = *(&from + 1);
  const Sighting& start = edge(from, side);
  const Sighting& end = edge(to, side);
  if (is_sliver({start, end, start, end}, projection)) return;
  const auto outside = [&](const Road::Slice& slice) {
    const Segment& segment = circuit[slice.segment];
    return slice.beside(side, Verge::of(segment, side).width, segment);
  };
  const std::array<Sighting, 4> corners = {start, end, outside(to), outside(from)};
  painter.polygon(Outline(projection, corners).points(),
                  white ? colour::kWhite : Verge::of(circuit[to.segment], side).colour);
}

}  // namespace

Verge Verge::of(const Segment& segment, Side side) {
  constexpr i32 kPlainWidth = 201;  // 12.6 of the game's units
  const VergeKind kind = SegmentFlags(segment.flags).verge(side);
  return {kPlainWidth * static_cast<int>(kind),
          kind == VergeKind::kPlain ? colour::kBlack : colour::kRed};
}

Sighting Road::Slice::beside(Side side, i32 distance, const Segment& of) const {
  const Vector& inner = edge(*this, side).place;
  const Vector& opposite = side == Side::kRight ? left.place : right.place;
  return Projection::sight(inner + (inner - opposite).scaled((distance << 12) / of.width, 12));
}

void Road::project(const Circuit& circuit, const Projection& projection) {
  count_ = 0;
  bool joined = false;  // whether the previous block was kept
  for (int first = 0; first < circuit.length(); first += kBlock) {
    const int end = std::min(first + kBlock, circuit.length());
    const Vector middle = projection.from_eye(circuit[(first + end) / 2].right);
    const i32 distance = to_polar(middle.x, middle.z).distance;
    if (middle.z < -kBlockRadius || distance > kFurthest || count_ + kBlock + 2 > slices_.size()) {
      if (joined) add_slice(circuit, projection, first, 0);
      joined = false;
      continue;
    }
    const int stretch = stretch_at(distance);
    for (int segment = first; segment < end; segment += stretch) {
      add_slice(circuit, projection, segment, stretch);
    }
    joined = true;
  }
  if (joined) add_slice(circuit, projection, circuit.length(), 0);
  length_ = circuit.length();
  own_segment_ = nearest_slice({}).segment;
  hills_.clear(projection.horizon());
  find_crests();
}

const Road::Slice& Road::nearest_slice(const Vector& place) const {
  const auto gap = [&place](const Slice& slice) {
    return std::abs(slice.right.place.x - place.x) + std::abs(slice.right.place.z - place.z);
  };
  std::size_t nearest = 0;
  i32 least = gap(slices_[0]);
  for (std::size_t i = 1; i < count_; ++i) {
    if (gap(slices_[i]) >= least) continue;
    nearest = i;
    least = gap(slices_[i]);
  }
  return slices_[nearest];
}

/// Whether a slice is much further from the driver by road than across the grass, and so belongs to
/// another part of the circuit.
bool Road::doubles_back(const Slice& slice) const {
  const int by_road = std::abs(wrap(slice.segment - own_segment_, length_)) * kSegmentLength;
  return by_road > slice.right.distance * 3 / 2 + kBlockRadius;
}

i32 Road::cover(const Sighting& thing) const {
  const i32 grass = hills_.grass_cover(thing);
  const bool sunk = thing.elevation < grass && doubles_back(nearest_slice(thing.place));
  return sunk ? std::max(grass, hills_.cover(thing)) : hills_.cover(thing);
}

void Road::add_slice(const Circuit& circuit, const Projection& projection, int segment,
                     int stretch) {
  const Vector right = projection.from_eye(circuit[segment].right);
  const Vector left = right + projection.turn(circuit[segment].across);
  slices_[count_++] = {Projection::sight(right), Projection::sight(left), static_cast<i16>(segment),
                       static_cast<i16>(stretch)};
}

// A crest is higher in the view than both its neighbours, although one of them is further away.
void Road::find_crests() {
  for (std::size_t i = 1; i + 1 < count_; ++i) {
    const Slice& before = slices_[i - 1];
    const Slice& slice = slices_[i];
    const Slice& after = slices_[i + 1];
    if (before.stretch == 0 || slice.stretch == 0) continue;
    if (std::min(slice.right.place.z, slice.left.place.z) < Projection::kNear) continue;
    const bool peak =
        elevation_of(slice) >= elevation_of(before) && elevation_of(slice) > elevation_of(after);
    if (peak && std::max(distance_of(before), distance_of(after)) > distance_of(slice)) {
      hills_.add(slice.right, slice.left);
    }
  }
}

/// Clips the painter to the rows in which no hill hides the stretch that begins at `from`. Returns
/// false if none of it shows. Only the surface may come down into the sag of a crest, because
/// verges there would be painted over the nearer road.
bool Road::clip_to_hills(const Slice& from, Layer layer, const Projection& projection,
                         Painter& painter) const {
  const Slice& to = *(&from + 1);
  const auto [lowest, highest] = std::minmax(
      {from.right.elevation, from.left.elevation, to.right.elevation, to.left.elevation});
  if (std::max({from.right.place.z, from.left.place.z, to.right.place.z, to.left.place.z}) < 0) {
    return false;
  }
  const Slice& nearer = distance_of(from) < distance_of(to) ? from : to;
  i32 cover = hills_.cover(nearer.right);
  if (layer == Layer::kSurface && lowest < cover) {
    const auto [leftmost, rightmost] =
        std::minmax({from.right.bearing, from.left.bearing, to.right.bearing, to.left.bearing});
    cover = hills_.cover(nearer.right, leftmost, rightmost);
  }
  if (doubles_back(nearer)) cover = std::max(cover, hills_.grass_cover(nearer.right));
  if (highest < cover || lowest > projection.horizon()) return false;
  const int bottom = projection.layout().y(Layout::kRows);
  painter.clip(projection.row(projection.horizon()),
               lowest < cover ? projection.row(cover) : bottom);
  return true;
}

void Road::draw(const Circuit& circuit, const Projection& projection, int white_segment,
                Painter& painter) const {
  for (const Slice& from : slices()) {
    if (from.stretch == 0 || !clip_to_hills(from, Layer::kSurface, projection, painter)) continue;
    draw_surface(from, *(&from + 1), projection, painter);
  }
  for (const Slice& from : slices()) {
    if (from.stretch != 1 || !clip_to_hills(from, Layer::kVerges, projection, painter)) continue;
    const bool white = wrap(from.segment - white_segment, circuit.length()) % 2 == 0;
    draw_verge(from, Side::kRight, white, circuit, projection, painter);
    draw_verge(from, Side::kLeft, white, circuit, projection, painter);
  }
}

}  // namespace revs
