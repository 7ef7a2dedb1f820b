#include "revs/render/remastered/sky.hpp"

#include <array>

namespace revs::remastered {
namespace {

/// Sizes in the sky are in thousandths of a radian.
constexpr i32 kRadian = 1000;
constexpr i32 kDistance = 64 * kRadian;

/// Draws flat on the sky, around a point at some bearing and elevation.
class Card {
 public:
  Card(const Stage& stage, int bearing, i32 elevation, i32 radius) : stage_(stage) {
    const Point place = stage.turn(times(heading(bearing), kDistance)) + up(64 * elevation);
    seen_ = place.z > kDistance / 4 && stage.sees(place, 64 * radius);
    if (!seen_) return;
    centre_ = stage.project(place);
    scale_ = static_cast<i32>(i64{stage.lens().focal} * kDistance / place.z);
  }

  bool seen() const { return seen_; }

  /// x to the right and y up, in `unit` hundredths.
  template <class Corners>
  void polygon(const Corners& corners, i32 unit, Rgb colour) const {
    ScreenPoint* const points = stage_.list().room();
    std::size_t count = 0;
    const i64 scale = i64{scale_} * unit * 0x10000 / (i64{100} * kRadian);
    for (const ScreenPoint& corner : corners)
      points[count++] = {centre_.x + static_cast<i32>(corner.x * scale >> 16),
                         centre_.y - static_cast<i32>(corner.y * scale >> 16)};
    stage_.list().take(count, solid_pixel(colour));
  }

 private:
  const Stage& stage_;
  bool seen_;
  ScreenPoint centre_{};
  i32 scale_ = 0;
};

using Corners = std::initializer_list<ScreenPoint>;

void draw_cumulus(const Card& card, int seed, i32 size, Rgb light, Rgb shade) {
  constexpr std::array<ScreenPoint, 6> kDome = {
      {{130, 0}, {108, 50}, {42, 88}, {-36, 84}, {-104, 54}, {-130, 0}}};
  constexpr std::array<std::pair<int, int>, 5> kPuffs = {
      {{0, 90}, {-74, 58}, {74, 58}, {-148, 30}, {148, 30}}};
  for (const auto& [across, usual] : kPuffs) {
    const int radius = usual * (70 + chance(60, seed, across)) / 100;
    std::array<ScreenPoint, kDome.size()> dome;
    for (std::size_t i = 0; i < dome.size(); ++i)
      dome[i] = {across + kDome[i].x * radius / 100, kDome[i].y * radius / 100};
    card.polygon(dome, size, mix(shade, light, 60));
    card.polygon(Corners{dome[1],
                         dome[2],
                         dome[3],
                         dome[4],
                         {across - radius / 2, radius / 5},
                         {across + radius / 2, radius / 4}},
                 size, light);
  }
  card.polygon(Corners{{-230, 0}, {-150, 9}, {150, 9}, {230, 0}, {100, -7}, {-100, -7}}, size,
               shade);
}

void draw_clouds(const Stage& stage) {
  constexpr int kClouds = 40;
  constexpr int kGoldenAngle = 25'033;  // which spreads any number of them evenly
  const Theme& theme = stage.theme();
  for (int cloud = 0; cloud < kClouds; ++cloud) {
    const i32 elevation = 55 + 260 * cloud * cloud / (kClouds * kClouds);
    const i32 size = (14 + elevation / 5) * (65 + chance(60, cloud)) / 100;
    const Card card(stage, cloud * kGoldenAngle + theme.sun_height * 999, elevation, 4 * size);
    if (!card.seen()) continue;
    const int faint = 30 + (256 - ramp(0, 150, elevation)) * 120 / 256;
    const Rgb light = mix(theme.cloud[0], theme.sky[2], faint);
    const Rgb shade = mix(theme.cloud[1], theme.sky[2], faint);
    if (cloud % 3 == 2) {
      card.polygon(Corners{{-300, 0}, {-90, 13}, {120, 10}, {300, 0}, {0, -4}}, size,
                   mix(light, shade, 90));
      card.polygon(Corners{{-70, 24}, {70, 37}, {210, 34}, {330, 24}, {130, 20}}, size,
                   mix(light, shade, 90));
    } else {
      draw_cumulus(card, cloud, size, light, shade);
    }
  }
}

/// A row of blocks, each with its own widths at the foot and the top.
struct Block {
  Landmark landmark;
  int middle;
  int foot;
  int top;
  int bottom;
  int height;
};

// clang-format off
constexpr std::array<Block, 19> kBlocks = {{
    {Landmark::kHangars, -70, 50, 50, 0, 36}, {Landmark::kHangars, -70, 50, 16, 36, 48},
    {Landmark::kHangars, 50, 50, 50, 0, 36}, {Landmark::kHangars, 50, 50, 16, 36, 48},
    {Landmark::kSpire, 0, 7, 7, 0, 70}, {Landmark::kSpire, 0, 7, 0, 70, 120},
    {Landmark::kCoolingTowers, -45, 26, 13, 0, 64}, {Landmark::kCoolingTowers, -45, 13, 15, 64, 84},
    {Landmark::kCoolingTowers, 10, 26, 13, 0, 64}, {Landmark::kCoolingTowers, 10, 13, 15, 64, 84},
    {Landmark::kCoolingTowers, 60, 4, 3, 0, 125},
    {Landmark::kMill, 0, 15, 8, 0, 80}, {Landmark::kMill, 0, 11, 0, 80, 96},
    {Landmark::kWaterTower, 0, 5, 5, 0, 55}, {Landmark::kWaterTower, 0, 5, 20, 55, 66},
    {Landmark::kWaterTower, 0, 20, 20, 66, 78},
    {Landmark::kCastle, 0, 190, 34, 0, 150}, {Landmark::kCastle, 0, 28, 28, 150, 168},
    {Landmark::kCastle, 8, 9, 9, 168, 200},
}};
// clang-format on

void draw_landmark(const Stage& stage, Rgb colour) {
  const Theme& theme = stage.theme();
  const Card card(stage, (theme.sun_bearing + 150) * kTurn / 360, 0, 150);
  for (const Block& block : kBlocks) {
    if (!card.seen() || block.landmark != theme.landmark) continue;
    card.polygon(Corners{{block.middle - block.foot, block.bottom},
                         {block.middle - block.top, block.height},
                         {block.middle + block.top, block.height},
                         {block.middle + block.foot, block.bottom}},
                 75, colour);
  }
}

struct Ridge {
  int peaks;  // round the whole horizon
  i32 least;  // elevation
  i32 rise;
};

void draw_ridge(const Stage& stage, const Ridge& ridge, Rgb colour) {
  const auto summit = [&](int peak) {
    const Point way = heading(peak * kTurn / ridge.peaks);
    const int swell = noise(way + Point{kOne, 0, kOne}, 28 * kOne / ridge.peaks,
                            ridge.peaks + stage.theme().sun_height);
    const i32 rise = ridge.rise * (swell * swell / 256 + chance(28, peak % ridge.peaks));
    return stage.turn(times(way, kDistance)) +
           up(64 * ridge.least + rise * stage.theme().hills / 400);
  };
  const int ahead = (stage.lens().yaw & (kTurn - 1)) * ridge.peaks / kTurn + ridge.peaks;
  const i32 step = 7 * kDistance / ridge.peaks;
  for (const int way : {-1, 1}) {
    Point last = summit(ahead);
    for (int peak = ahead + way; last.z > 0 && stage.sees(last, step); peak += way) {
      const Point next = summit(peak);
      stage.quad(last, next, {next.x, -200, next.z}, {last.x, -200, last.z}, solid_pixel(colour));
      last = next;
    }
  }
}

}  // namespace

void draw_sky(const Stage& stage) {
  DisplayList& list = stage.list();
  const Theme& theme = stage.theme();
  const Window& window = list.window();
  // Through a long lens, the sky would otherwise be all haze.
  const i32 radian = std::min(stage.lens().focal, 24 * (window.bottom - window.top));
  const i32 horizon = stage.lens().horizon.y;
  const std::array<i32, 4> heights = {horizon - radian / 2, horizon - radian / 4,
                                      horizon - radian / 11, horizon};
  list.gradient(std::min(heights[0], 16 * window.top), heights[0], theme.sky[0], theme.sky[0]);
  for (std::size_t band = 0; band < 3; ++band)
    list.gradient(heights[band], heights[band + 1], theme.sky[band], theme.sky[band + 1]);

  const Rgb plain = stage.hazy(theme.meadow, stage.haze(stage.far()));
  list.gradient(horizon, horizon + radian / 24, plain, theme.meadow);
  const i32 left = 16 * window.left;
  const i32 right = 16 * window.right;
  const i32 bottom = std::max(16 * window.bottom, horizon + radian / 24);
  list.polygon({{left, horizon + radian / 24},
                {right, horizon + radian / 24},
                {right, bottom},
                {left, bottom}},
               ground_pixel(theme.meadow));

  if (!stage.lens().mirrored) {
    draw_clouds(stage);
    draw_ridge(stage, {64, 20, 62}, theme.skyline[0]);
    draw_landmark(stage, mix(theme.skyline[0], theme.skyline[1], 200));
  }
  draw_ridge(stage, {80, 9, 40}, theme.skyline[1]);
  if (!stage.lens().mirrored) draw_ridge(stage, {150, 6, 12}, theme.skyline[2]);
  list.end_layer();
}

}  // namespace revs::remastered
