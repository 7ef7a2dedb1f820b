#include "revs/render/remastered/road.hpp"

// Lengths in this file are in millimetres. A number that is compared with `pixels_`, or given to
// clarity(), is the apparent length of a station at which some detail appears.

namespace revs::remastered {
namespace {

/// Stations are culled, and given a level of detail, in blocks of this many.
constexpr int kBlock = 16;

constexpr Rgb kPaint = 0xF4F2EA;
/// The least difference between two greys in RGB565.
constexpr Rgb kStep = 0x080808;
constexpr std::array<Rgb, 4> kBanners = {0xE23A34, 0x1F5FC4, 0xF8C62A, 0x17936A};

/// The road and its verges have light and dark bands this many stations long, to show speed. At 50
/// frames a second the quickest car covers under a third of a pair in each, so they never strobe.
constexpr int kBandStations = 2;
/// A post stands on each verge at this interval, in stations.
constexpr int kBetweenPosts = 8;

constexpr i32 kPitWallHeight = 1200;
constexpr i32 kGravelWallHeight = 1300;

/// A line across the road at one station, in camera space.
struct CrossSection {
  const Station* station;
  int number;  // the station's
  Point centre;
  Point right;
  i32 distance;  // from the camera

  /// The point that is `offset` to the right of the centre.
  Point at(i32 offset) const {
    return {centre.x + static_cast<i32>(i64{right.x} * offset >> kSineBits), centre.y,
            centre.z + static_cast<i32>(i64{right.z} * offset >> kSineBits)};
  }
  Point beside(Side side, i32 offset) const {
    return at(sign_of(side) * (station->half_width + offset));
  }
  const Station::Roadside& roadside(Side side) const { return station->roadsides[side]; }
};

using Vertex = Viewport::Vertex;

/// The points of a CrossSection on one side of the road, which the stretches before and after it
/// share.
struct Flank {
  Flank(const Viewport& viewport, const CrossSection& section, Side side)
      : edge(viewport.vertex(section.beside(side, 0))),
        foot(viewport.vertex(section.beside(side, section.roadside(side).barrier))) {}

  Vertex edge;  // of the road
  Vertex foot;  // of the barrier
};

/// Whether the road's surface can be seen. It cannot on the far side of a crest, or where it is
/// above the eye and level.
bool faces_eye(const CrossSection& from, const CrossSection& to) {
  const Point forward = forward_of(from.right);
  return i64{from.centre.y} * dot(to.centre, forward) <
         i64{to.centre.y} * dot(from.centre, forward);
}

/// The depth that the road between two sections is sorted at: further than anything on it.
i32 depth_of(const CrossSection& from, const CrossSection& to) {
  return std::max(from.distance, to.distance) + from.station->half_width + 2 * kMetre;
}

i32 distance_to_barrier(const Viewport& viewport, const CrossSection& section, Side side) {
  return viewport.distance_to(section.station->beside(side, section.roadside(side).barrier));
}

constexpr Fraction kGravelSunshine = {180};
constexpr Fraction kPaintSunshine = {190};

/// What is the same for every stretch.
struct Palette {
  explicit Palette(const Theme& theme)
      : lawn(mix(theme.ground.lawn[0], theme.ground.lawn[1], kOneHalf)),
        gravel(theme.in_light(theme.ground.run_off, kGravelSunshine)),
        paint(theme.in_light(kPaint, kPaintSunshine)),
        kerb{theme.in_light(theme.trackside.kerb[0], kPaintSunshine),
             theme.in_light(theme.trackside.kerb[1], kPaintSunshine)},
        tallest_barrier(std::max(kGravelWallHeight, theme.trackside.barrier_height + 50)) {}

  Rgb lawn;
  Rgb gravel;
  Rgb paint;
  std::array<Rgb, 2> kerb;
  i32 tallest_barrier;
};

/// Draws the road from one cross-section to the next, which is `stride` stations further on. Each
/// pattern fades out before it becomes too fine to draw, so that it does not shimmer.
class Stretch {
 public:
  Stretch(const Viewport& viewport, const Palette& palette, const CrossSection& from,
          const CrossSection& to, int stride)
      : viewport_(viewport),
        palette_(palette),
        from_(from),
        to_(to),
        stride_(stride),
        haze_(viewport.haze(from.distance)),
        pixels_(viewport.apparent_size(Station::kSpacing, from.distance)),
        depth_(depth_of(from, to)),
        faces_eye_(faces_eye(from, to)) {}

  /// Draws the verge, its gravel and its barrier.
  void draw_side(Side side, const Flank& start, const Flank& end) const;
  void draw_surface(const Course& course) const;

 private:
  Pixel ground(Rgb colour) const { return ground_pixel(viewport_.hazy(colour, haze_)); }
  /// How strongly to draw a pattern: not at all while a station is under `pixels` long on the
  /// screen, and fully from twice that.
  Fraction clarity(int pixels) const { return ramp(pixels, 2 * pixels, pixels_); }

  /// Draws a strip along the whole stretch. Its edges are offsets to the right of the centre, at
  /// each end.
  void strip(i32 from_left, i32 from_right, i32 to_left, i32 to_right, Rgb colour) const {
    viewport_.quad(from_.at(from_left), from_.at(from_right), to_.at(to_right), to_.at(to_left),
                   ground(colour));
  }
  /// The same, with its edges measured outwards from one edge of the road.
  void side_strip(Side side, i32 from_inner, i32 from_outer, i32 to_inner, i32 to_outer,
                  Rgb colour) const {
    viewport_.quad(from_.beside(side, from_inner), from_.beside(side, from_outer),
                   to_.beside(side, to_outer), to_.beside(side, to_inner), ground(colour));
  }
  /// Draws a rectangle between two offsets from the centre, and two shares of the way along the
  /// stretch.
  void patch(i32 left, i32 right, Fraction start, Fraction end, Rgb colour) const {
    const auto corner = [this](i32 offset, Fraction share) {
      return lerp(from_.at(offset), to_.at(offset), share);
    };
    viewport_.quad(corner(left, start), corner(right, start), corner(right, end), corner(left, end),
                   ground(colour));
  }

  bool is_dark_band() const { return from_.number / kBandStations % 2 != 0; }

  void draw_post(Side side) const;
  void draw_gravel(Side side) const;
  void draw_barrier(Side side, const Vertex& start, const Vertex& end, i32 distance) const;
  void draw_wear(Rgb asphalt) const;
  void draw_edge(Side side, const Course& course) const;
  void draw_grid(const Course& course) const;

  const Viewport& viewport_;
  const Palette& palette_;
  const CrossSection& from_;
  const CrossSection& to_;
  int stride_;
  Fraction haze_;
  i32 pixels_;  // the apparent size of one station's length
  i32 depth_;   // for sorting: further than anything that stands on the stretch
  bool faces_eye_;
};

void Stretch::draw_side(Side side, const Flank& start, const Flank& end) const {
  if (from_.roadside(side).barrier == 0 || to_.roadside(side).barrier == 0) return;
  if (faces_eye_) {
    if (viewport_.clip_to_visible(start.edge, start.foot, end.foot, end.edge)) {
      // Further off, the stripes are twice as long.
      const std::array<Rgb, 2>& lawn = viewport_.theme().ground.lawn;
      const Rgb stripe = mix(mix(palette_.lawn, lawn[from_.number / (2 * kBandStations) % 2],
                                 stride_ > 4 ? Fraction{} : clarity(4)),
                             lawn[is_dark_band() ? 1 : 0], stride_ > 2 ? Fraction{} : clarity(14));
      viewport_.quad(start.edge, start.foot, end.foot, end.edge, ground(stripe));
      if (from_.roadside(side).gravel + to_.roadside(side).gravel > Fraction{}) draw_gravel(side);
      viewport_.list().end_group(
          std::max({depth_ + 100, distance_to_barrier(viewport_, from_, side),
                    distance_to_barrier(viewport_, to_, side)}));
    }
    if (from_.number % kBetweenPosts == 0) draw_post(side);
  }
  if (!viewport_.may_see(start.foot, (stride_ + 1) * Station::kSpacing * 2)) return;
  const Point tallest = up(palette_.tallest_barrier);
  if (viewport_.clip_to_visible(start.foot, end.foot, viewport_.vertex(start.foot + tallest),
                                viewport_.vertex(end.foot + tallest)))
    draw_barrier(side, start.foot, end.foot,
                 std::min(distance_to_barrier(viewport_, from_, side),
                          distance_to_barrier(viewport_, to_, side)));
}

// A post grows from the ground as it comes near, so that it does not appear suddenly.
void Stretch::draw_post(Side side) const {
  constexpr i32 kSetback = 2600;
  const i32 height = clarity(7).of(950);
  if (height == 0 || from_.station->pits || std::abs(from_.station->bend) > 2 * Course::kGentleBend)
    return;
  const Point foot = from_.beside(side, kSetback);
  viewport_.cutout(foot, 70, height, solid_pixel(palette_.kerb[1]));
  viewport_.cutout(foot + up(height * 2 / 3), 70, height / 3, solid_pixel(palette_.kerb[0]));
  viewport_.list().end_group(ground_distance(foot));
}

void Stretch::draw_gravel(Side side) const {
  // A trap spreads both ways from its middle. These are shares of the distance to the barrier.
  static constexpr Fraction kMiddle = {144};
  static constexpr Fraction kMostEachWay = {92};
  const auto edge = [side](const CrossSection& section, int outwards) {
    const Station::Roadside& roadside = section.roadside(side);
    // The curve g * (2 - g) gives the trap rounded ends.
    const Fraction rounded = {roadside.gravel.of(2 * Fraction::kParts - roadside.gravel.parts)};
    return (kMiddle + Fraction{rounded.of(outwards * kMostEachWay.parts)}).of(roadside.barrier);
  };
  side_strip(side, edge(from_, -1), edge(from_, 1), edge(to_, -1), edge(to_, 1),
             is_dark_band() && stride_ <= kBandStations
                 ? mix(palette_.gravel, 0, Fraction{clarity(14).of(16)})
                 : palette_.gravel);
}

// A barrier is a wall with banners at the pits, a wall in the kerbs' colours behind gravel, and
// of the circuit's own kind elsewhere. Each is made of bands, between two heights in millimetres.
void Stretch::draw_barrier(Side side, const Vertex& start, const Vertex& end, i32 distance) const {
  const int facing = dot(start, from_.right) < 0 ? 1 : -1;
  constexpr Fraction kInShade = {110};
  constexpr Fraction kFacingSun = {120};
  const i32 towards_sun = std::max(0, facing * dot(from_.station->right, viewport_.sun()));
  const Fraction sunshine = kInShade + Fraction{towards_sun * kFacingSun.parts / kOne};
  const Fraction haze = viewport_.haze(distance);
  const i32 height = viewport_.apparent_size(kMetre, distance);
  const auto colour = [&](Rgb plain) {
    return solid_pixel(viewport_.hazy(viewport_.theme().in_light(plain, sunshine), haze));
  };
  const auto band = [&](const Point& from, const Point& to, i32 bottom, i32 top, Rgb plain) {
    viewport_.quad(from + up(bottom), to + up(bottom), to + up(top), from + up(top), colour(plain),
                   distance < viewport_.camera().clearing ? Paint::kQuarterOpaque : Paint::kSolid);
  };
  const Fraction stripes = stride_ > 4 ? Fraction{} : clarity(4);
  const bool odd = from_.number / 4 % 2 != 0;
  const Countryside::Trackside& style = viewport_.theme().trackside;
  const auto panel = [&](const std::array<Rgb, 2>& pair) {
    return mix(mix(pair[0], pair[1], kOneHalf), pair[odd ? 0 : 1], stripes);
  };
  if (from_.station->pits) {
    band(start, end, -100, kPitWallHeight, kPaint);
    if (odd && stripes > Fraction{})
      band(start, end, 250, 950,
           mix(kPaint,
               kBanners[random_below(kBanners.size(), from_.number / 4, static_cast<i32>(side))],
               stripes));
  } else if (from_.roadside(side).gravel > Fraction{80}) {
    band(start, end, -100, kGravelWallHeight, panel(style.kerb));
  } else {
    const Rgb plain = panel(style.barrier);
    const i32 top = style.barrier_height;
    band(start, end, -100, top, plain);
    // From close by, a rail along it shows, and so do its posts.
    const Fraction rails = ramp(5, 10, height);
    if (rails > Fraction{})
      band(start, end, top / 2 - 70, top / 2 + 70, mix(plain, style.rail, rails));
    if (rails > Fraction{} && stride_ <= 2 && from_.number % 2 == 0)
      band(start, lerp(start, end, Fraction::ratio(1, 12 * stride_)), -100, top + 50,
           mix(plain, style.rail, rails));
  }
  viewport_.list().end_group(distance);
}

void Stretch::draw_surface(const Course& course) const {
  if (!faces_eye_ || !viewport_.may_see(from_.centre, from_.station->half_width + 3 * kMetre +
                                                          stride_ * Station::kSpacing))
    return;
  const i32 from_edge = from_.station->half_width + Station::kVerge;
  const i32 to_edge = to_.station->half_width + Station::kVerge;
  const std::array<Vertex, 4> corners = {
      viewport_.vertex(from_.at(-from_edge)), viewport_.vertex(from_.at(from_edge)),
      viewport_.vertex(to_.at(to_edge)), viewport_.vertex(to_.at(-to_edge))};
  if (!viewport_.clip_to_visible(corners[0], corners[1], corners[2], corners[3])) return;
  // RGB565 has too few greys to fade the bands out, so they lose one step at a time.
  const Rgb usual = viewport_.theme().trackside.asphalt;
  const bool is_banded = stride_ <= kBandStations && pixels_ > (is_dark_band() ? 18 : 36);
  // From close by each band is halved, into one station that is twice as strong and one plain.
  const bool is_halved = stride_ == 1 && pixels_ > 165;
  const Rgb change = !is_banded ? 0 : !is_halved ? kStep : from_.number % 2 == 0 ? 2 * kStep : 0;
  const Rgb asphalt = is_dark_band() ? usual - change : usual + change;
  viewport_.quad(corners[0], corners[1], corners[2], corners[3], ground(asphalt));
  draw_wear(asphalt);
  for (const Side side : kSides) draw_edge(side, course);
  constexpr int kGridStations = 90;  // the grid lies within this many before the line
  if (from_.station->pits || from_.number > course.size() - kGridStations) draw_grid(course);
  viewport_.list().end_group(depth_);
}

// Draws the darker band that tyres have worn along the racing line, with two wheel tracks in it.
// RGB565 has too few greys to fade it out, so it is whole steps darker, and narrows away in the
// distance.
void Stretch::draw_wear(Rgb asphalt) const {
  if (viewport_.camera().mirrored || pixels_ < 5) return;
  const auto follow_line = [this](i32 offset, i32 half_width, int pixels, Rgb colour) {
    const auto width = [&](const CrossSection& section) {
      return ramp(pixels, 2 * pixels, viewport_.apparent_size(Station::kSpacing, section.distance))
          .of(half_width);
    };
    const i32 from = from_.station->line + offset;
    const i32 to = to_.station->line + offset;
    strip(from - width(from_), from + width(from_), to - width(to_), to + width(to_), colour);
  };
  constexpr i32 kBandHalfWidth = 1500;
  constexpr i32 kWheelOffset = 660;
  constexpr i32 kWheelHalfWidth = 230;
  follow_line(0, kBandHalfWidth, 6, asphalt - kStep);
  if (pixels_ < 14) return;
  for (const i32 wheel : {-kWheelOffset, kWheelOffset})
    follow_line(wheel, kWheelHalfWidth, 16, asphalt - 2 * kStep);
  // Flecks break up the bands.
  for (int fleck = 0; stride_ == 1 && pixels_ > 36 && fleck < 2; ++fleck) {
    const i32 offset = random_below(2 * from_.station->half_width, from_.number, fleck) -
                       from_.station->half_width;
    const i32 width = clarity(36).of(15 + random_below(45, from_.number, fleck + 4));
    const Fraction start = {random_below(kOneHalf.parts, from_.number, fleck + 8)};
    patch(offset - width, offset + width, start, start + kOneHalf,
          fleck % 2 == 0 ? asphalt + kStep : asphalt - 2 * kStep);
  }
}

// Draws the white line and any kerb. Both begin a little inside the road's edge.
void Stretch::draw_edge(Side side, const Course& course) const {
  constexpr i32 kLineStart = -200;
  constexpr i32 kKerbStart = -340;
  if (pixels_ >= 3)
    side_strip(side, kLineStart, 0, kLineStart, 0,
               mix(viewport_.theme().trackside.asphalt, palette_.paint, clarity(3)));
  const i32 kerb = from_.roadside(side).kerb;
  if (kerb == 0) return;
  // A kerb tapers into the white line at each end. From afar its stripes merge.
  const bool first = course[from_.number - 1].roadsides[side].kerb == 0;
  const i32 start = first ? 0 : kerb;
  const i32 end = to_.roadside(side).kerb;
  const i32 inner_start = first ? kLineStart : kKerbStart;
  const i32 inner_end = end == 0 ? kLineStart : kKerbStart;
  const Fraction stripes = stride_ > 2 ? Fraction{} : clarity(9);
  const Rgb blend = mix(palette_.kerb[0], palette_.kerb[1], Fraction{110});
  side_strip(side, inner_start, start, inner_end, end, mix(blend, palette_.kerb[0], stripes));
  if (stripes == Fraction{}) return;

  // A stripe is half a station long. On a fast bend that would strobe, so there it is a whole one.
  const int length = std::abs(from_.station->bend) > 3 * Course::kGentleBend ? 1 : 2;
  const auto corner = [&](i32 from, i32 to, int half) {
    return lerp(from_.beside(side, from), to_.beside(side, to), Fraction::ratio(half, 2 * stride_));
  };
  for (int half = 0; half < 2 * stride_; half += length) {
    if ((2 * from_.number + half) / length % 2 == 0) continue;
    viewport_.quad(corner(inner_start, inner_end, half), corner(start, end, half),
                   corner(start, end, half + length), corner(inner_start, inner_end, half + length),
                   ground(mix(blend, palette_.kerb[1], stripes)));
  }
}

// Draws the chequered start line, and a box for each place on the grid. The game lines cars up
// every four stations, from four before the line, on each side in turn.
void Stretch::draw_grid(const Course& course) const {
  if (stride_ > 2) return;
  const i32 half_width = from_.station->half_width;
  // The share of the stretch that some twelfths of a station cover.
  const auto twelfths = [this](int count) { return Fraction::ratio(count, 12 * stride_); };
  const Rgb paint = mix(viewport_.theme().trackside.asphalt, palette_.paint, clarity(8));
  if (from_.number == 0) {
    constexpr int kSquares = 16;
    patch(-half_width, half_width, {}, twelfths(9), 0x282830);
    for (int square = 0; square < 3 * kSquares; ++square) {
      const int row = square / kSquares;
      const int column = square % kSquares;
      const auto offset = [half_width](int line) {
        return half_width * (2 * line - kSquares) / kSquares;
      };
      if ((row + column) % 2 != 0)
        patch(offset(column), offset(column + 1), twelfths(3 * row), twelfths(3 * row + 3), paint);
    }
  }
  for (int i = 0; i < stride_; ++i) {
    const int before_line = course.size() - from_.number - i + 1;
    if (before_line % 4 != 0 || before_line > 4 * kDrivers) continue;
    const i32 middle = half_width * (before_line % 8 == 4 ? 3 : -3) / 8;
    const Fraction front = twelfths(12 * (i + 1));
    constexpr i32 kBoxHalfWidth = 1100;
    constexpr i32 kLineWidth = 140;
    patch(middle - kBoxHalfWidth, middle + kBoxHalfWidth, front - twelfths(1), front, paint);
    for (const i32 left : {middle - kBoxHalfWidth, middle + kBoxHalfWidth - kLineWidth})
      patch(left, left + kLineWidth, front - twelfths(8), front, paint);
  }
}

/// How many stations to draw as one stretch: as many as keep it within about a pixel of the true
/// curve.
int stride_for(const Viewport& viewport, const Station& middle, i32 distance) {
  const i32 pixels = viewport.apparent_size(Station::kSpacing, distance);
  const int stride = pixels > 22 ? 1 : pixels > 8 ? 2 : pixels > 3 ? 4 : pixels > 1 ? 8 : kBlock;
  return std::abs(middle.bend) > 2 * Course::kGentleBend ? std::min(stride, 4) : stride;
}

/// Draws the grass behind one barrier, which slopes up or down to meet the land. `edges` are its
/// far corners.
void draw_meadow(const Viewport& viewport, const Land& land, const CrossSection& from,
                 const CrossSection& to, Side side, const std::array<Vertex, 2>& edges) {
  const auto colour = [&](Rgb plain) {
    return ground_pixel(viewport.hazy(plain, viewport.haze(from.distance)));
  };
  const Rgb meadow = viewport.theme().ground.meadow;
  const auto& [start_edge, start_drop] = land.grass_edge(from.number, side);
  const auto& [end_edge, end_drop] = land.grass_edge(to.number, side);
  const i32 edge_distance =
      std::max(viewport.distance_to(start_edge), viewport.distance_to(end_edge));
  if (std::max(start_drop, end_drop) > kMetre && sign_of(side) * dot(edges[0], from.right) < 0) {
    // Where the grass ends above the land, a skirt closes the gap. It is painted early, so that a
    // lower road's grass hides its foot.
    viewport.quad(edges[0], edges[1], edges[1] - up(end_drop + kMetre),
                  edges[0] - up(start_drop + kMetre), colour(tone(meadow, 92)));
    viewport.list().end_group(edge_distance + 16 * kMetre);
  }
  // The grass begins a little inside the barrier, whose curve it follows only roughly.
  constexpr i32 kOverlap = 300;
  const Vertex start = viewport.vertex(from.beside(side, from.roadside(side).barrier - kOverlap));
  const Vertex end = viewport.vertex(to.beside(side, to.roadside(side).barrier - kOverlap));
  if (!viewport.clip_to_visible(start, edges[0], edges[1], end)) return;
  viewport.quad(start, edges[0], edges[1], end, colour(meadow));
  // Seen from a lower road, this grass is a bank that hides what stands above it, so it is sorted
  // as nearer.
  const bool bank = from.centre.y > 2 * kMetre &&
                    sign_of(side) * dot(from.centre, from.right) < 0 && !faces_eye(from, to);
  const auto [nearest, furthest] = std::minmax(
      {distance_to_barrier(viewport, from, side), distance_to_barrier(viewport, to, side)});
  viewport.list().end_group(bank ? nearest - 6 * kMetre
                                 : std::max({depth_of(from, to), furthest, edge_distance}) + 200);
}

CrossSection section_at(const Viewport& viewport, const Course& course, int number) {
  const Station& station = course[number];
  return {&station, number == course.size() ? 0 : number, viewport.to_camera(station.centre),
          viewport.rotate(station.right), viewport.distance_to(station.centre)};
}

/// Whether all that is between four barriers' feet is out of view, up to a height.
bool is_hidden(const Viewport& viewport, const PerSide<Flank>& start, const PerSide<Flank>& end,
               i32 height) {
  const std::array<const Vertex*, 4> feet = {&start[Side::kLeft].foot, &start[Side::kRight].foot,
                                             &end[Side::kLeft].foot, &end[Side::kRight].foot};
  const auto [nearest, furthest] = std::minmax({feet[0]->z, feet[1]->z, feet[2]->z, feet[3]->z});
  if (nearest < Viewport::kNear) return furthest < Viewport::kNear;
  ScreenBox box = ScreenBox::around(feet[0]->flat, feet[1]->flat, feet[2]->flat, feet[3]->flat);
  const Window& window = viewport.list().window();
  if (box.most.x < kPixel * window.left || box.least.x > kPixel * window.right) return true;
  box.least.y -= viewport.camera().horizon.y - viewport.project({0, height, nearest}).y;
  return !viewport.list().occlusion().trim(box, nearest);
}

/// The height on the screen of a line's lower end. A line that is far off or out of view counts as
/// being at the horizon.
i32 lowest_near(const Viewport& viewport, const Point& from, const Point& to) {
  constexpr i32 kFar = 120 * kMetre;
  if (to.z >= kFar || !viewport.may_see(midpoint(from, to), ground_distance(to - from) * 5 / 8))
    return viewport.camera().horizon.y;
  if (std::min(from.z, to.z) < Viewport::kNear) return kPixel * viewport.list().window().bottom;
  return std::max(viewport.project(from).y, viewport.project(to).y);
}

bool is_between_barriers(const Course& course, const Point& place) {
  const std::optional<Course::Nearest> road = course.nearest(place);
  if (!road) return false;
  const PerSide<Station::Roadside>& sides = course[road->station].roadsides;
  return road->gap < std::min(sides[Side::kLeft].barrier, sides[Side::kRight].barrier) - kMetre;
}

/// Calls `visit(first, stride)` for each block that is within `range`, if the ground out to `width`
/// on each side of it may be in view.
template <class Visit>
void for_each_block(const Viewport& viewport, const Course& course, i32 range, i32 width,
                    Visit visit) {
  for (int first = 0; first < course.size(); first += kBlock) {
    const Station& middle = course[first + kBlock / 2];
    const i32 distance = viewport.distance_to(middle.centre);
    if (distance <= range && viewport.may_see(viewport.to_camera(middle.centre),
                                              width + kBlock * Station::kSpacing * 2 / 3))
      visit(first,
            stride_for(viewport, middle, std::max(0, distance - kBlock / 2 * Station::kSpacing)));
  }
}

}  // namespace

i32 cover_with_road(const Viewport& viewport, const Course& course) {
  const i32 height = std::min(viewport.theme().trackside.barrier_height, kPitWallHeight);
  const i32 range = std::min(viewport.far(), Occlusion::kFurthest);
  // From between the barriers, the verges fill the picture up to the lowest foot of a barrier.
  const i32 bottom = kPixel * viewport.list().window().bottom;
  i32 verges_from =
      is_between_barriers(course, viewport.camera().eye) ? viewport.camera().horizon.y : bottom;
  for_each_block(viewport, course, range, Course::kFence, [&](int first, int drawn_stride) {
    const int stride = std::max(drawn_stride, 4);
    const int end = std::min(first + kBlock, course.size());
    PerSide<Point> last{};  // the top of each barrier
    for (int number = first; number < end + stride; number += stride) {
      const CrossSection section = section_at(viewport, course, std::min(number, end));
      PerSide<Point> feet{};
      for (const Side side : kSides) {
        feet[side] = section.beside(side, section.roadside(side).barrier);
        const Point top = feet[side] + up(height);
        // A barrier that is near a television camera is see-through.
        if (number > first && std::min(top.z, last[side].z) > viewport.camera().clearing)
          viewport.cover_below(last[side], top);
        if (number > first)
          verges_from =
              std::max(verges_from, lowest_near(viewport, last[side] - up(height), feet[side]));
        last[side] = top;
      }
      if (number > first) viewport.cover_below(feet[Side::kLeft], feet[Side::kRight]);
    }
  });
  return verges_from;
}

void draw_meadows(const Viewport& viewport, const Course& course, const Land& land) {
  constexpr i32 kWidth = Course::kMostRoom + 8 * kMetre;
  for_each_block(viewport, course, viewport.far(), kWidth, [&](int first, int road_stride) {
    const int stride = std::clamp(2 * road_stride, 4, kBlock);
    const int end = std::min(first + kBlock, course.size());
    for (const Side side : kSides) {
      const auto edge_at = [&](int number) {
        const Point& edge = land.grass_edge(number == course.size() ? 0 : number, side).edge;
        return viewport.vertex(viewport.to_camera(edge));
      };
      std::array<Vertex, 2> edges = {Vertex{}, edge_at(first)};
      for (int number = first; number < end; number += stride) {
        const int next = std::min(number + stride, end);
        edges = {edges[1], edge_at(next)};
        if (!viewport.may_see(edges[0], kWidth - Course::kFence + stride * Station::kSpacing))
          continue;
        // From the road's side of the barrier, the grass is hidden if its far edge is.
        const Station& station = course[number];
        const i32 eye_outside =
            sign_of(side) * dot(viewport.camera().eye - station.centre, station.right);
        if (eye_outside < station.roadsides[side].barrier && viewport.hides(edges[0], edges[1]))
          continue;
        draw_meadow(viewport, land, section_at(viewport, course, number),
                    section_at(viewport, course, next), side, edges);
      }
    }
  });
}

void draw_road(const Viewport& viewport, const Course& course) {
  const Palette palette(viewport.theme());
  constexpr i32 kWidth = Course::kFence + 8 * kMetre;
  for_each_block(viewport, course, viewport.far(), kWidth, [&](int first, int stride) {
    const int end = std::min(first + kBlock, course.size());
    CrossSection from = section_at(viewport, course, first);
    PerSide<Flank> flanks = {{Flank(viewport, from, kSides[0]), Flank(viewport, from, kSides[1])}};
    for (int number = first; number < end; number += stride) {
      const CrossSection to = section_at(viewport, course, std::min(number + stride, end));
      const PerSide<Flank> next = {
          {Flank(viewport, to, kSides[0]), Flank(viewport, to, kSides[1])}};
      if (!is_hidden(viewport, flanks, next, palette.tallest_barrier)) {
        const Stretch stretch(viewport, palette, from, to, stride);
        for (const Side side : kSides) stretch.draw_side(side, flanks[side], next[side]);
        stretch.draw_surface(course);
      }
      from = to;
      flanks = next;
    }
  });
}

}  // namespace revs::remastered
