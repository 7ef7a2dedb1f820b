#include "revs/render/remastered/woods.hpp"

#include <tuple>

namespace revs::remastered {
namespace {

/// Each cell of the land is a square of plots, and each plot holds at most one tree.
constexpr int kPlotsAcross = 5;
constexpr i32 kPlot = Land::kCell / kPlotsAcross;
constexpr i32 kFurthestFromRoad = 460 * kMetre;

// The percentages of plots that have a tree.
constexpr int kDense = 72;
constexpr int kThin = 17;
constexpr int kParkland = 16;
constexpr int kBare = 1;

/// There is a wood wherever this is positive.
Fraction depth_in_wood(const Theme& theme, const Point& place) {
  const Fraction threshold = Fraction{236} - Fraction::ratio(theme.trees.woods, 100);
  return noise(place, 130 * kMetre, theme.seed) - threshold;
}

/// The percentage of plots that are planted at a place that is `gap` from the road. Woods are dense
/// only along the road, because the trees there hide most of those behind.
int density(const Theme& theme, const Point& place, i32 gap) {
  const Fraction into_wood = depth_in_wood(theme, place);
  if (into_wood < Fraction{})
    return gap < 45 * kMetre ? std::min(kParkland, theme.trees.woods / 3) : kBare;
  if (gap < 58 * kMetre) return kDense;
  return gap < 120 * kMetre || into_wood > Fraction{50} ? kThin : kBare;
}

/// The plots of one cell.
struct Plots {
  EMU_ALWAYS_INLINE i32 random(int plot, i32 limit, int draw) const {
    return random_below(limit, cell * kPlotsAcross * kPlotsAcross + plot, draw);
  }
  /// The greatest density() that the cell is taken to have.
  int densest() const {
    if (cell_gap >= kFurthestFromRoad) return 0;
    if (cell_gap < 100 * kMetre) return kDense;
    const Point middle = origin + Point{Land::kCell / 2, 0, Land::kCell / 2};
    return cell_gap < 130 * kMetre || depth_in_wood(theme, middle) > Fraction{20} ? kThin : kBare;
  }
  /// The tree that grows in one plot, if any does. The less its `fertility`, the likelier one is.
  std::optional<Woods::Tree> tree_in(int plot, int fertility) const;

  const Course& course;
  const Land& land;
  const SiteMap& sites;
  const Theme& theme;
  int cell;
  Point origin;
  i32 cell_gap;
};

std::optional<Woods::Tree> Plots::tree_in(int plot, int fertility) const {
  Point place = origin + Point{plot % kPlotsAcross * kPlot + random(plot, kPlot, 1), 0,
                               plot / kPlotsAcross * kPlot + random(plot, kPlot, 2)};
  const std::optional<Course::Nearest> road =
      cell_gap < 140 * kMetre ? course.nearest(place) : std::nullopt;
  const i32 gap = road ? road->gap : std::max(cell_gap, 60 * kMetre);
  if (fertility >= density(theme, place, gap)) return std::nullopt;

  // Pines grow in patches, with some mixing at the edges.
  const bool pine =
      noise(place, 70 * kMetre, 3).of(70) + random(plot, 30, 3) < theme.trees.pines * 6 / 10 + 17;
  const i32 height = (pine ? 13 : 9) * kMetre + random(plot, 8 * kMetre, 4) +
                     (gap > 120 * kMetre ? 4 * kMetre : 0);
  if (gap < Course::kFence + height * 4 / 10 || !sites.is_free(place, height / 4))
    return std::nullopt;
  place.y = land.height(course, place);
  Woods::Tree tree{};
  tree.foot = place;
  tree.height = height;
  tree.foliage = static_cast<u8>(
      (pine ? Woods::kKindsOfLeaf : random(plot, Woods::kKindsOfLeaf, 5)) * Woods::kTones +
      random(plot, Woods::kTones, 6));
  tree.model =
      static_cast<u8>(pine ? TreeModels::kBroadleaves : random(plot, TreeModels::kBroadleaves, 7));
  tree.reach = static_cast<u8>(std::min(255, 100 + random(plot, 200, 8)));
  tree.shades_grass = gap < 36 * kMetre;
  return tree;
}

/// The distance beyond which a tree is not drawn. Trees differ, so that a wood thins out gradually.
i32 reach_of(const Viewport& viewport, const Woods::Tree& tree) {
  return viewport.far() / Fraction::kParts * tree.reach;
}

/// `foot` is in camera space.
bool is_shown(const Viewport& viewport, const Woods::Tree& tree, const Point& foot) {
  return foot.z > std::max(2 * kMetre, viewport.camera().clearing) &&
         viewport.may_see(foot, Woods::spread(tree));
}

/// Takes the points of a FlatTree to the screen.
class Placement {
 public:
  Placement(const Viewport& viewport, const Point& foot, i32 height)
      : base_(viewport.project(foot)),
        size_(std::min(base_.y - viewport.project(foot + up(height)).y, kLargest)) {}

  ScreenPoint operator()(const ScreenPoint& point) const {
    return {base_.x + (point.x * size_ >> kTreeBits), base_.y - (point.y * size_ >> kTreeBits)};
  }
  ScreenBox operator()(const ScreenBox& box) const {
    return {(*this)(ScreenPoint{box.least.x, box.most.y}),
            (*this)(ScreenPoint{box.most.x, box.least.y})};
  }

 private:
  static constexpr i32 kLargest = 1 << (30 - kTreeBits);  // so that no product overflows

  ScreenPoint base_;
  i32 size_;  // the tree's height, in subpixels
};

/// Draws a hexagon on the ground, stretched away from the sun, at `growth` of its full size.
void draw_shadow(const Viewport& viewport, const Woods::Tree& tree, Fraction growth) {
  const Point& sun = viewport.sun();
  const Point away = direction_of({-sun.x, 0, -sun.z});
  const i32 length = static_cast<i32>(i64{tree.height} * -dot(sun, away) / sun.y);
  const Point middle = tree.foot + times(away, length * 55 / 100);
  const Point centre = viewport.to_camera(middle);
  const i32 radius = growth.of(std::max(length * 42 / 100, tree.height * 3 / 10));
  if (centre.y >= 0 || !viewport.may_see(centre, radius)) return;
  const bool pine = tree.model == TreeModels::kBroadleaves;
  const Point along = times(viewport.rotate(away), radius);
  const Point across =
      times(viewport.rotate(right_of(away)), growth.of(tree.height * (pine ? 18 : 32) / 100));
  const Point tip = across.scaled(pine ? 1 : 3, 2);
  const Point half = along.scaled(1, 1);
  viewport.polygon(std::array{centre - along, centre - half + across, centre + half + tip,
                              centre + along, centre + half - tip, centre - half - across},
                   kSkyLight, Paint::kShadow);
  viewport.list().end_group(viewport.distance_to(middle) - radius);
}

}  // namespace

int Woods::plant_cell(const Course& course, const Land& land, const SiteMap& sites,
                      const Theme& theme) {
  const int cell = static_cast<int>(first_.size()) - 1;
  const Plots plots = {
      course, land, sites, theme, cell, land.cell_origin(cell), land.cell_gap(cell)};
  // Most plots can be ruled out without the slow search for the nearest road.
  const int densest = plots.densest();
  int searched = 0;
  for (int plot = 0; plot < kPlotsAcross * kPlotsAcross && densest > 0; ++plot) {
    const int fertility = plots.random(plot, 100, 0);
    if (fertility >= densest) continue;
    ++searched;
    if (const std::optional<Tree> tree = plots.tree_in(plot, fertility)) {
      const auto place = std::find_if(trees_.begin() + first_.back(), trees_.end(),
                                      [&](const Tree& other) { return other.reach < tree->reach; });
      trees_.insert(place, *tree);
    }
  }
  first_.push_back(static_cast<u32>(trees_.size()));
  if (is_planted(land)) trees_ = std::vector<Tree>(trees_);  // copying frees the spare capacity
  return searched;
}

void Woods::turn_to(const Viewport& viewport) {
  models_.flatten(viewport, flat_);
  const Theme& theme = viewport.theme();
  for (int i = 0; i < static_cast<int>(palette_.size()); ++i) {
    const int kind = i / kTones;
    const Rgb colour = tone(kind < kKindsOfLeaf ? theme.trees.leaves[kind] : theme.trees.needles,
                            96 + 8 * (i % kTones));
    // Blossom lets the light through. In the shade that leaves have, it would look like rock.
    const bool is_blossom = (colour >> 16) == 0xFF || (colour & 0xFF) > 0xA0;
    palette_[i] = {theme.in_light(colour, Fraction{is_blossom ? 120 : 0}),
                   theme.in_light(colour, Fraction{270})};
  }
}

void Woods::cover_with_cell(const Viewport& viewport, int cell) const {
  for (u32 i = first_[cell]; i < first_[cell + 1]; ++i) {
    const Tree& tree = trees_[i];
    const Point foot = viewport.to_camera(tree.foot);
    if (foot.z >= Occlusion::kFurthest || !is_shown(viewport, tree, foot) ||
        viewport.distance_to(tree.foot) >= reach_of(viewport, tree) * 3 / 4)
      continue;
    const Placement place(viewport, foot, tree.height);
    for (const ScreenBox& core : flat_[tree.model].cores)
      viewport.list().occlusion().cover(place(core), foot.z - 4 * kMetre);
  }
}

void Woods::draw_cell(const Viewport& viewport, int cell, i32 distance) const {
  const i32 shadows_end = viewport.camera().mirrored ? 0 : viewport.distance_for(kMetre, 4);
  for (u32 i = first_[cell]; i < first_[cell + 1]; ++i) {
    const Tree& tree = trees_[i];
    if (reach_of(viewport, tree) < distance - Land::kCell) return;
    const i32 own_distance = viewport.distance_to(tree.foot);
    if (tree.shades_grass && own_distance < shadows_end)
      draw_shadow(viewport, tree, kWhole - ramp(shadows_end * 3 / 4, shadows_end, own_distance));
    Point foot = viewport.to_camera(tree.foot);
    // A mirror shows no hills, so a tree that stands on one is brought down to the horizon.
    if (viewport.camera().mirrored) foot.y = std::min(foot.y, 0);
    if (is_shown(viewport, tree, foot)) draw(viewport, tree, foot, own_distance);
  }
}

// A tree grows out of the ground as it comes within its reach, so that it does not appear suddenly.
void Woods::draw(const Viewport& viewport, const Tree& tree, const Point& foot,
                 i32 distance) const {
  const i32 reach = reach_of(viewport, tree);
  if (distance >= reach) return;
  const i32 height = distance < reach * 3 / 4
                         ? tree.height
                         : lerp(tree.height, 0, ramp(reach * 3 / 4, reach, distance));
  const Placement place(viewport, foot, height);
  const FlatTree& flat = flat_[tree.model];
  if (!viewport.list().clip_to_visible(place(flat.bounds), foot.z)) return;
  const i32 pixels = viewport.apparent_size(height, distance);
  const Fraction haze = viewport.haze(distance);
  const Rgb shade = viewport.hazy(palette_[tree.foliage].shade, haze);
  const Rgb light = viewport.hazy(palette_[tree.foliage].light, haze);
  const auto paint = [&](const FlatTree::Outline& outline, Rgb colour)
      __attribute__((always_inline)) {
    viewport.list().polygon(
        outline.count, [&](std::size_t i) { return place(outline.corners[i]); }, place(outline.box),
        solid_pixel(colour));
  };

  if (pixels > 10) paint(FlatTree::kTrunk, viewport.hazy(0x54402F, haze));
  // Trees change model at different sizes, so that a wood does not do so all at once.
  // Their contrast rises with their size, which also hides the change.
  constexpr Fraction kMeanSunshine = {90};
  const int faceted = 44 + tree.reach % 16;
  if (pixels > faceted && !viewport.camera().mirrored) {
    const Fraction contrast = lerp(kOneHalf, kWhole, ramp(faceted, 2 * faceted, pixels));
    for (std::size_t i = 0; i < flat.facet_count; ++i)
      paint(flat.facets[i],
            mix(shade, light, lerp(kMeanSunshine, flat.facets[i].sunshine, contrast)));
  } else {
    const Fraction contrast = ramp(5, 10, pixels);
    paint(flat.crown, mix(shade, light, lerp(kMeanSunshine, flat.crown.sunshine, contrast)));
    if (contrast > Fraction{})
      paint(flat.highlight,
            mix(shade, light, lerp(kMeanSunshine, flat.highlight.sunshine, contrast)));
  }
  viewport.list().end_group(distance - kMetre);
}

}  // namespace revs::remastered
