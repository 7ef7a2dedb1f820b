#include <tuple>

#include "revs/render/remastered/woods.hpp"

namespace revs::remastered {
namespace {

constexpr int kPlotsAcross = 5;  // a cell
constexpr i32 kPlot = Land::kCell / kPlotsAcross;
constexpr i32 kFurthestFromRoad = 460 * kMetre;

/// In percent of the plots. Deep in a wood, only the hilltops' trees would show.
int density(const Theme& theme, const Point& place, i32 gap) {
  const int depth = noise(place, 130 * kMetre, theme.sun_height) - (236 - theme.woods * 256 / 100);
  if (depth < 0) return gap < 45 * kMetre ? 16 : 1;
  if (gap < 58 * kMetre) return 72;
  return gap < 120 * kMetre || depth > 50 ? 17 : 1;
}

std::optional<Woods::Tree> plant(const Course& course, const Land& land, const Props& props,
                                 const Theme& theme, int cell, int plot) {
  const auto luck = [seed = cell * kPlotsAcross * kPlotsAcross + plot](i32 limit, int draw) {
    return chance(limit, seed, draw);
  };
  const int fertility = luck(100, 0);
  if (fertility >= (land.cell_gap(cell) < 100 * kMetre ? 72 : 17)) return std::nullopt;
  Point place = land.cell_origin(cell) + Point{plot % kPlotsAcross * kPlot + luck(kPlot, 1), 0,
                                               plot / kPlotsAcross * kPlot + luck(kPlot, 2)};
  const std::optional<Course::Nearest> road = course.nearest(place);
  const i32 gap = road ? road->gap : std::max(land.cell_gap(cell), 60 * kMetre);
  if (fertility >= density(theme, place, gap)) return std::nullopt;

  const bool pine =
      noise(place, 70 * kMetre, 3) * 70 / 256 + luck(30, 3) < theme.pines * 6 / 10 + 17;
  const i32 height =
      (pine ? 13 : 9) * kMetre + luck(8 * kMetre, 4) + (gap > 120 * kMetre ? 4 * kMetre : 0);
  if (gap < Course::kFence + height * 4 / 10 || props.is_near(place, height / 2))
    return std::nullopt;
  place.y = land.height(course, place);
  const Rgb colour =
      tone(pine ? theme.needles : theme.leaves[luck(std::tuple_size_v<decltype(theme.leaves)>, 5)],
           94 + luck(20, 6));
  return Woods::Tree{
      place,
      height,
      theme.in_light(colour, 0),
      theme.in_light(colour, 270),
      static_cast<u8>(pine ? TreeModels::kBroadleaves : luck(TreeModels::kBroadleaves, 7)),
      static_cast<u8>(std::min(255, 100 + luck(200, 8))),
      gap < 36 * kMetre};
}

void draw_shadow(const Stage& stage, const Woods::Tree& tree, int growth) {
  const Point& sun = stage.sun();
  const Point away = direction_of({-sun.x, 0, -sun.z});
  const i32 length = static_cast<i32>(i64{tree.height} * -dot(sun, away) / sun.y);
  const Point middle = tree.foot + times(away, length * 55 / 100);
  const Point centre = stage.view(middle);
  const i32 radius = std::max(length * 42 / 100, tree.height * 3 / 10) * growth / 256;
  if (centre.y >= 0 || !stage.sees(centre, radius)) return;
  const bool pine = tree.model == TreeModels::kBroadleaves;
  const Point along = times(stage.turn(away), radius);
  const Point across =
      times(stage.turn(right_of(away)), tree.height * (pine ? 18 : 32) / 100 * growth / 256);
  const Point tip = across.scaled(pine ? 1 : 3, 2);
  const Point half = along.scaled(1, 1);
  stage.polygon(std::array{centre - along, centre - half + across, centre + half + tip,
                           centre + along, centre + half - tip, centre - half - across},
                0, Paint::kShadow);
  stage.list().end_group(stage.range_to(middle) - radius);
}

}  // namespace

Woods::Woods(const Course& course, const Land& land, const Props& props, const Theme& theme) {
  for (int cell = 0; cell < land.cell_count(); ++cell) {
    first_.push_back(static_cast<u32>(trees_.size()));
    for (int plot = 0;
         plot < kPlotsAcross * kPlotsAcross && land.cell_gap(cell) < kFurthestFromRoad; ++plot) {
      if (const std::optional<Tree> tree = plant(course, land, props, theme, cell, plot))
        trees_.push_back(*tree);
    }
    std::stable_sort(trees_.begin() + first_.back(), trees_.end(),
                     [](const Tree& a, const Tree& b) { return a.reach > b.reach; });
  }
  first_.push_back(static_cast<u32>(trees_.size()));
  trees_ = std::vector<Tree>(trees_);  // with no room to spare
}

void Woods::draw_cell(const Stage& stage, int cell, i32 distance) const {
  const i32 shadows_end = stage.lens().mirrored ? 0 : stage.distance_for(kMetre, 4);
  for (u32 i = first_[cell]; i < first_[cell + 1]; ++i) {
    const Tree& tree = trees_[i];
    if (stage.far() / 256 * tree.reach < distance - Land::kCell) return;
    const i32 own_distance = stage.range_to(tree.foot);
    if (tree.shades_grass && own_distance < shadows_end)
      draw_shadow(stage, tree, 256 - ramp(shadows_end * 3 / 4, shadows_end, own_distance));
    const Point foot = stage.view(tree.foot);
    if (foot.z > std::max(2 * kMetre, stage.lens().clearing) && stage.sees(foot, spread(tree)))
      draw(stage, tree, foot, own_distance);
  }
}

// It grows out of the ground as it comes within its reach.
void Woods::draw(const Stage& stage, const Tree& tree, const Point& foot, i32 distance) const {
  const i32 reach = stage.far() / 256 * tree.reach;
  if (distance >= reach) return;
  const i32 height = distance < reach * 3 / 4
                         ? tree.height
                         : between(tree.height, 0, ramp(reach * 3 / 4, reach, distance));
  const ScreenPoint base = stage.project(foot);
  const i64 size = quotient(i64{height} * stage.lens().focal, foot.z);
  const i32 pixels = stage.apparent(height, distance);
  const int haze = stage.haze(distance);
  const Rgb shade = stage.hazy(tree.shade, haze);
  const Rgb light = stage.hazy(tree.light, haze);
  const auto paint = [&](const FlatTree::Outline& outline, Rgb colour) {
    ScreenPoint* const points = stage.list().room();
    for (int i = 0; i < outline.count; ++i) {
      points[i] = {base.x + static_cast<i32>(outline.corners[i].x * size >> kTreeBits),
                   base.y - static_cast<i32>(outline.corners[i].y * size >> kTreeBits)};
    }
    stage.list().take(outline.count, solid_pixel(colour));
  };

  const FlatTree& flat = flat_[tree.model];
  if (pixels > 10)
    paint({{{{-26, -60}, {26, -60}, {22, 300}, {-22, 300}}}, 4, 0}, stage.hazy(0x54402F, haze));
  // Trees change model at different sizes, so that a wood does not do so all at once.
  constexpr int kMeanSunshine = 90;
  const int faceted = 36 + tree.reach % 16;
  if (pixels > faceted && !stage.lens().mirrored) {
    const int contrast = 128 + ramp(faceted, 2 * faceted, pixels) / 2;
    for (std::size_t i = 0; i < flat.facet_count; ++i)
      paint(flat.facets[i],
            mix(shade, light, between(kMeanSunshine, flat.facets[i].sunshine, contrast)));
  } else {
    const int contrast = ramp(5, 10, pixels);
    paint(flat.crown, mix(shade, light, between(kMeanSunshine, flat.crown.sunshine, contrast)));
    if (contrast > 0)
      paint(flat.highlight,
            mix(shade, light, between(kMeanSunshine, flat.highlight.sunshine, contrast)));
  }
  stage.list().end_group(distance - kMetre);
}

}  // namespace revs::remastered
