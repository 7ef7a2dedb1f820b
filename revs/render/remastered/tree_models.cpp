#include "revs/render/remastered/tree_models.hpp"

#include <tuple>

namespace revs::remastered {
namespace {

/// Makes a ball of leaves: an icosahedron whose vertices are moved a little at random.
Mesh make_ball(const Point& middle, i32 radius, int seed) {
  const auto vertex = [&](int ring, int place) {
    constexpr std::array<int, 4> kHeights = {-90, -27, 27, 90};  // in degrees
    const bool pole = ring % 3 == 0;
    const int name = pole ? ring : 4 + 5 * ring + place % 5;
    const int height = (kHeights[ring] + random_below(24, seed, name) - 12) * kTurn / 360;
    const Point way =
        times(heading(seed * 9000 + (pole ? 0 : (2 * (place % 5) + ring) * kTurn / 10)),
              cosine(height)) +
        up(sine(height));
    return middle + times(way, radius * (100 + random_below(18, name, seed)) / 100);
  };
  Mesh mesh;
  const auto add = [&](const Point& a, const Point& b, const Point& c) {
    mesh.add({a, b, c}, 0, a - middle);
  };
  for (int place = 0; place < 5; ++place) {
    add(vertex(0, 0), vertex(1, place), vertex(1, place + 1));
    add(vertex(1, place), vertex(1, place + 1), vertex(2, place));
    add(vertex(2, place), vertex(2, place + 1), vertex(1, place + 1));
    add(vertex(3, 0), vertex(2, place), vertex(2, place + 1));
  }
  return mesh;
}

Mesh make_cone(i32 bottom, i32 top, i32 radius) {
  constexpr int kSides = 7;
  const auto rim = [&](int side) {
    return times(heading(bottom * 40 + side % kSides * kTurn / kSides), radius) + up(bottom);
  };
  Mesh mesh;
  for (int side = 0; side < kSides; ++side)
    mesh.add({up(top), rim(side), rim(side + 1)}, 0, rim(side) - up(bottom));
  return mesh;
}

/// Keeps the points that lie furthest in each of eight directions, which make a convex outline.
class Extremes {
 public:
  void add(const ScreenPoint& point) {
    const std::array<i32, 4> reaches = {point.x, point.x + point.y, point.y, point.y - point.x};
    for (std::size_t way = 0; way < 8; ++way) {
      const i32 reach = way < 4 ? reaches[way] : -reaches[way - 4];
      if (!any_ || reach > furthest_[way])
        std::tie(furthest_[way], points_[way]) = std::tie(reach, point);
    }
    any_ = true;
  }

  ScreenBox bounds() const {
    return {{-furthest_[4], -furthest_[6]}, {furthest_[0], furthest_[2]}};
  }

  FlatTree::Outline outline(Fraction sunshine) const {
    FlatTree::Outline outline = {{}, 0, sunshine, bounds()};
    for (std::size_t way = 0; any_ && way < 8; ++way) {
      const ScreenPoint& next = points_[(way + 1) % 8];
      if (points_[way].x != next.x || points_[way].y != next.y)
        outline.corners[outline.count++] = points_[way];
    }
    return outline;
  }

 private:
  bool any_ = false;
  std::array<i32, 8> furthest_{};
  std::array<ScreenPoint, 8> points_{};
};

/// Makes the highlight by shrinking the crown towards its sunny side. In `sun`, x is to the right
/// and z is towards the camera, so the highlight is larger when the sun is behind the viewer.
void add_highlight(FlatTree& tree, const Point& sun, bool pine) {
  const Fraction share = {150 + sun.z * 50 / kOne};
  const ScreenPoint towards = pine ? ScreenPoint{0, 1000} : ScreenPoint{sun.x * 330 / kOne, 900};
  tree.highlight = tree.crown;
  tree.highlight.sunshine = {150};
  for (ScreenPoint& corner : tree.highlight.corners) {
    corner = pine ? ScreenPoint{lerp(sun.x * (towards.y - corner.y) / (4 * kOne), corner.x, share),
                                corner.y}
                  : ScreenPoint{lerp(towards.x, corner.x, share), lerp(towards.y, corner.y, share)};
  }
  tree.highlight.box = ScreenBox::around(tree.highlight.corners[0]);
  for (int i = 1; i < tree.highlight.count; ++i) tree.highlight.box.add(tree.highlight.corners[i]);
}

}  // namespace

// A broadleaf is one large ball above two small ones, and a pine is three cones.
TreeModels::TreeModels() {
  for (int tree = 0; tree < kBroadleaves; ++tree) {
    for (int clump = 0; clump < 3; ++clump) {
      const Point middle =
          clump == 0 ? up(650)
                     : times(heading(tree * 14'000 + clump * 30'000), 205) + up(340 + 45 * clump);
      const i32 radius = clump == 0 ? 330 : 235;
      clumps_[tree][clump] = {make_ball(middle, radius, 3 * tree + clump + 1), middle, radius};
    }
  }
  for (int tier = 0; tier < 3; ++tier) {
    const i32 bottom = 100 + 245 * tier;
    const i32 radius = 265 - 60 * tier;
    clumps_[kBroadleaves][tier] = {make_cone(bottom, std::min(bottom + 530, 1024), radius),
                                   up(bottom), radius};
  }
}

void TreeModels::flatten(const Viewport& viewport, std::array<FlatTree, kCount>& trees) const {
  const Point backwards = Point{} - heading(viewport.camera().yaw);
  const Point right = forward_of(backwards);
  for (int model = 0; model < kCount; ++model) {
    std::array<const Clump*, 3> order = {clumps_[model].data(), &clumps_[model][1],
                                         &clumps_[model][2]};
    // Three comparisons sort the clumps, the furthest first.
    for (const std::size_t i : {0, 1, 0}) {
      if (dot(order[i]->middle, backwards) > dot(order[i + 1]->middle, backwards))
        std::swap(order[i], order[i + 1]);
    }
    const int girth = model < kBroadleaves ? viewport.theme().trees.girth : 100;
    FlatTree& tree = trees[model];
    tree.facet_count = 0;
    Extremes crown;
    for (const Clump* clump : order) {
      const Mesh& mesh = clump->mesh;
      std::array<ScreenPoint, 12> flat;
      for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        flat[i] = {dot(mesh.vertices[i], right) * girth / 100, mesh.vertices[i].y};
        crown.add(flat[i]);
      }
      for (const Mesh::Face& face : mesh.faces) {
        if (dot(face.normal, backwards) <= 0 || tree.facet_count == tree.facets.size()) continue;
        const u8* const corner = &mesh.corners[face.first];
        // A facet is lighter the more that it faces the sun, or faces up.
        const Fraction sunshine =
            saturate({64 + (dot(face.normal, viewport.sun()) * 150 + face.normal.y * 70) / kOne});
        tree.facets[tree.facet_count++] = {
            {flat[corner[0]], flat[corner[1]], flat[corner[2]]},
            3,
            sunshine,
            ScreenBox::around(flat[corner[0]], flat[corner[1]], flat[corner[2]])};
      }
    }
    // A core is given by its half width and its extent in height, in percent of a clump's radius.
    const auto core = [&](int number, int half_width, int low, int high) {
      const Clump& clump = clumps_[model][number];
      const i32 x = dot(clump.middle, right) * girth / 100;
      const i32 reach = clump.radius * half_width * girth / 10'000;
      return ScreenBox{{x - reach, clump.middle.y + clump.radius * low / 100},
                       {x + reach, clump.middle.y + clump.radius * high / 100}};
    };
    if (model < kBroadleaves) {
      tree.cores = {core(0, 80, -52, 52), core(0, 48, -82, 82), core(1, 68, -66, 72),
                    core(2, 68, -66, 72)};
    } else {
      tree.cores = {core(0, 68, 0, 46), core(0, 44, 0, 136), core(1, 42, 0, 176),
                    core(2, 44, 0, 130)};
    }
    tree.bounds = crown.bounds();
    tree.bounds.least.y = FlatTree::kTrunk.corners[0].y;
    tree.crown = crown.outline(Fraction{50});
    const Point sun = {dot(viewport.sun(), right), 0, dot(viewport.sun(), backwards)};
    add_highlight(tree, sun, model == kBroadleaves);
  }
}

}  // namespace revs::remastered
