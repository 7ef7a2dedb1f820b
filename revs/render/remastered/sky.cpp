#include "revs/render/remastered/sky.hpp"

#include <array>

namespace revs::remastered {
namespace {

/// Sizes in the sky are in thousandths of a radian.
constexpr i32 kRadian = 1000;
/// The sky is projected as if it were kDistance away, where a thousandth of a radian is this long.
constexpr i32 kMilliradian = 64;
constexpr i32 kDistance = kMilliradian * kRadian;

/// The height of one radian of the gradient and the ridges, in subpixels. It is kept from growing
/// too tall, or a camera that is zoomed in would see nothing but the haze and hills at the horizon.
i32 radian_in_sky(const Viewport& viewport) {
  const Window& window = viewport.list().window();
  return std::min(viewport.camera().focal, kPixel * 3 / 2 * (window.bottom - window.top));
}

/// A flat drawing that faces the camera, centred on a point in the sky.
class Billboard {
 public:
  Billboard(const Viewport& viewport, int bearing, i32 elevation, i32 radius)
      : viewport_(viewport) {
    const Point place =
        viewport.rotate(times(heading(bearing), kDistance)) + up(kMilliradian * elevation);
    seen_ = place.z > kDistance / 4 && viewport.may_see(place, kMilliradian * radius);
    if (!seen_) return;
    centre_ = viewport.project(place);
    scale_ = static_cast<i32>(i64{viewport.camera().focal} * kDistance / place.z);
  }

  bool seen() const { return seen_; }

  /// Corners have x to the right and y up. A hundred of their units make the angle `unit`.
  template <class Corners>
  void polygon(const Corners& corners, i32 unit, Rgb colour) const {
    ScreenPoint* const points = viewport_.list().corner_buffer();
    std::size_t count = 0;
    const i64 scale = i64{scale_} * unit * 0x10000 / (i64{100} * kRadian);
    for (const ScreenPoint& corner : corners)
      points[count++] = {centre_.x + static_cast<i32>(corner.x * scale >> 16),
                         centre_.y - static_cast<i32>(corner.y * scale >> 16)};
    viewport_.list().commit(count, solid_pixel(colour));
  }

 private:
  const Viewport& viewport_;
  bool seen_;
  ScreenPoint centre_{};
  i32 scale_ = 0;
};

using Corners = std::initializer_list<ScreenPoint>;

/// Draws five domes, each with a lighter top, on a flat, shaded base.
void draw_cumulus(const Billboard& billboard, int seed, i32 size, Rgb light, Rgb shade) {
  constexpr std::array<ScreenPoint, 6> kDome = {
      {{130, 0}, {108, 50}, {42, 88}, {-36, 84}, {-104, 54}, {-130, 0}}};
  constexpr std::array<std::pair<int, int>, 5> kPuffs = {
      // each one's x and usual radius
      {{0, 90}, {-74, 58}, {74, 58}, {-148, 30}, {148, 30}}};
  for (const auto& [across, usual] : kPuffs) {
    const int radius = usual * (70 + random_below(60, seed, across)) / 100;
    std::array<ScreenPoint, kDome.size()> dome;
    for (std::size_t i = 0; i < dome.size(); ++i)
      dome[i] = {across + kDome[i].x * radius / 100, kDome[i].y * radius / 100};
    billboard.polygon(dome, size, mix(shade, light, Fraction{60}));
    billboard.polygon(Corners{dome[1],
                              dome[2],
                              dome[3],
                              dome[4],
                              {across - radius / 2, radius / 5},
                              {across + radius / 2, radius / 4}},
                      size, light);
  }
  billboard.polygon(Corners{{-230, 0}, {-150, 9}, {150, 9}, {230, 0}, {100, -7}, {-100, -7}}, size,
                    shade);
}

void draw_clouds(const Viewport& viewport) {
  constexpr int kClouds = 40;
  constexpr int kGoldenAngle = 25'033;  // steps of this spread any number of clouds evenly
  const Theme& theme = viewport.theme();
  for (int cloud = 0; cloud < kClouds; ++cloud) {
    const i32 elevation = 55 + 260 * cloud * cloud / (kClouds * kClouds);
    const i32 size = (14 + elevation / 5) * (65 + random_below(60, cloud)) / 100;
    const Billboard billboard(viewport, cloud * kGoldenAngle + theme.seed * 9999, elevation,
                              4 * size);
    if (!billboard.seen()) continue;
    // Clouds near the horizon fade further into the sky.
    const Fraction faint = {30 + (kWhole - ramp(0, 150, elevation)).of(120)};
    const Rgb light = mix(theme.cloud_lit, theme.sky[2], faint);
    const Rgb shade = mix(theme.cloud_shaded, theme.sky[2], faint);
    if (cloud % 3 == 2) {  // two thin streaks
      billboard.polygon(Corners{{-300, 0}, {-90, 13}, {120, 10}, {300, 0}, {0, -4}}, size,
                        mix(light, shade, Fraction{90}));
      billboard.polygon(Corners{{-70, 24}, {70, 37}, {210, 34}, {330, 24}, {130, 20}}, size,
                        mix(light, shade, Fraction{90}));
    } else {
      draw_cumulus(billboard, cloud, size, light, shade);
    }
  }
}

/// One trapezium of a silhouette on the horizon, in a Billboard's units.
struct Block {
  Skyline skyline;
  int middle;
  int foot;  // half of its width at the bottom
  int top;   // and at the top
  int bottom;
  int height;  // of its top, above the horizon
};

// clang-format off
constexpr std::array<Block, 32> kBlocks = {{
    {Skyline::kHangars, -70, 50, 50, 0, 36}, {Skyline::kHangars, -70, 50, 16, 36, 48},
    {Skyline::kHangars, 50, 50, 50, 0, 36}, {Skyline::kHangars, 50, 50, 16, 36, 48},
    {Skyline::kSpire, 0, 7, 7, 0, 70}, {Skyline::kSpire, 0, 7, 0, 70, 120},
    {Skyline::kCoolingTowers, -45, 26, 13, 0, 64}, {Skyline::kCoolingTowers, -45, 13, 15, 64, 84},
    {Skyline::kCoolingTowers, 10, 26, 13, 0, 64}, {Skyline::kCoolingTowers, 10, 13, 15, 64, 84},
    {Skyline::kCoolingTowers, 60, 4, 3, 0, 125},
    {Skyline::kMill, 0, 15, 8, 0, 80}, {Skyline::kMill, 0, 11, 0, 80, 96},
    {Skyline::kWaterTower, 0, 5, 5, 0, 55}, {Skyline::kWaterTower, 0, 5, 20, 55, 66},
    {Skyline::kWaterTower, 0, 20, 20, 66, 78},
    {Skyline::kCastle, 0, 190, 34, 0, 150}, {Skyline::kCastle, 0, 28, 28, 150, 168},
    {Skyline::kCastle, 8, 9, 9, 168, 200},
    {Skyline::kCity, -150, 22, 22, 0, 110}, {Skyline::kCity, -90, 16, 16, 0, 190},
    {Skyline::kCity, -40, 28, 28, 0, 130}, {Skyline::kCity, 20, 15, 9, 0, 260},
    {Skyline::kCity, 75, 24, 24, 0, 160}, {Skyline::kCity, 140, 20, 20, 0, 90},
    {Skyline::kMesas, -90, 130, 70, 0, 60}, {Skyline::kMesas, -90, 70, 64, 60, 125},
    {Skyline::kMesas, 130, 70, 18, 0, 60}, {Skyline::kMesas, 130, 18, 14, 60, 140},
    {Skyline::kPeaks, -170, 240, 0, 0, 300}, {Skyline::kPeaks, 30, 280, 0, 0, 400},
    {Skyline::kPeaks, 230, 200, 0, 0, 260},
}};
// clang-format on

/// The silhouette stands at several bearings, so that one is usually in view.
void draw_silhouettes(const Viewport& viewport, Rgb colour) {
  constexpr int kBearings = 4;
  const Theme& theme = viewport.theme();
  for (int number = 0; number < kBearings; ++number) {
    const Billboard billboard(viewport, number * kTurn / kBearings + theme.seed * 5000, 0, 400);
    for (const Block& block : kBlocks) {
      if (!billboard.seen() || block.skyline != theme.horizon) continue;
      billboard.polygon(Corners{{block.middle - block.foot, block.bottom},
                                {block.middle - block.top, block.height},
                                {block.middle + block.top, block.height},
                                {block.middle + block.foot, block.bottom}},
                        90 - 12 * number, colour);
    }
  }
}

/// A line of hills round the horizon.
struct Ridge {
  int peaks;  // round the whole horizon
  i32 least;  // the elevation of its lowest possible point
  i32 rise;   // how much higher its peaks may be
};

std::vector<Point> summits_of(const Ridge& ridge, const Theme& theme) {
  std::vector<Point> summits(ridge.peaks);
  for (int peak = 0; peak < ridge.peaks; ++peak) {
    const Point way = heading(peak * kTurn / ridge.peaks);
    const Fraction swell =
        noise(way + Point{kOne, 0, kOne}, 28 * kOne / ridge.peaks, ridge.peaks + theme.seed);
    const i32 rise = ridge.rise * (swell.of(swell.parts) + random_below(28, peak));
    summits[peak] =
        times(way, kDistance) + up(kMilliradian * ridge.least + rise * theme.ground.hills / 400);
  }
  return summits;
}

void draw_ridge(const Viewport& viewport, Span<const Point> summits, Rgb colour) {
  DisplayList& list = viewport.list();
  const Fraction scale = Fraction::ratio(radian_in_sky(viewport), viewport.camera().focal);
  const auto peaks = static_cast<int>(summits.size());
  const auto summit = [&](int peak) {
    const Point top = summits[peak < 0 ? peak + peaks : peak < peaks ? peak : peak - peaks];
    return viewport.vertex(viewport.rotate({top.x, scale.of(top.y), top.z}));
  };
  // Its foot is a little below the horizon, so that no sky shows under it.
  const i32 foot = viewport.project({0, -200, kDistance}).y;
  // Work outwards from the peak that is straight ahead, until the ridge leaves the view.
  const int ahead = (viewport.camera().yaw & (kTurn - 1)) * peaks / kTurn;
  const i32 step = 7 * kDistance / peaks;
  for (const int way : {-1, 1}) {
    Viewport::Vertex last = summit(ahead);
    for (int peak = ahead + way; viewport.may_see(last, step); peak += way) {
      const Viewport::Vertex next = summit(peak);
      if (next.z < Viewport::kNear) break;
      const ScreenPoint next_foot = {next.flat.x, foot};
      if (list.clip_to_visible(ScreenBox::around(last.flat, next.flat, next_foot), INT32_MAX))
        list.quad(last.flat, next.flat, next_foot, {last.flat.x, foot}, solid_pixel(colour),
                  Paint::kSolid);
      last = next;
    }
  }
  list.end_group(0);
}

}  // namespace

Sky::Sky(const Theme& theme)
    : ridges_{summits_of({64, 20, 62}, theme), summits_of({80, 9, 40}, theme),
              summits_of({150, 6, 12}, theme)} {}

void Sky::draw(const Viewport& viewport) const {
  DisplayList& list = viewport.list();
  const Theme& theme = viewport.theme();
  const Window& window = list.window();
  const i32 radian = radian_in_sky(viewport);
  const i32 horizon = viewport.camera().horizon.y;
  const std::array<i32, 4> heights = {horizon - radian / 2, horizon - radian / 4,
                                      horizon - radian / 11, horizon};
  list.gradient(std::min(heights[0], kPixel * window.top), heights[0], theme.sky[0], theme.sky[0]);
  for (std::size_t band = 0; band < 3; ++band)
    list.gradient(heights[band], heights[band + 1], theme.sky[band], theme.sky[band + 1]);

  // Below the horizon is a flat plain, which shows wherever the land is not drawn.
  const Rgb plain = viewport.hazy(theme.ground.meadow, viewport.haze(viewport.far()));
  list.gradient(horizon, horizon + radian / 24, plain, theme.ground.meadow);
  const i32 left = kPixel * window.left;
  const i32 right = kPixel * window.right;
  const i32 bottom = std::max(kPixel * window.bottom, horizon + radian / 24);
  list.polygon({{left, horizon + radian / 24},
                {right, horizon + radian / 24},
                {right, bottom},
                {left, bottom}},
               ground_pixel(theme.ground.meadow));

  if (!viewport.camera().mirrored) {
    draw_clouds(viewport);
    draw_ridge(viewport, ridges_[0], theme.skyline[0]);
    draw_silhouettes(viewport, mix(theme.skyline[0], theme.skyline[1], Fraction{200}));
  }
  draw_ridge(viewport, ridges_[1], theme.skyline[1]);
  if (!viewport.camera().mirrored) draw_ridge(viewport, ridges_[2], theme.skyline[2]);
  list.end_layer();
}

}  // namespace revs::remastered
