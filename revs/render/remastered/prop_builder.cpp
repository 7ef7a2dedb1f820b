#include "revs/render/remastered/prop_builder.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "revs/render/remastered/lettering.hpp"

namespace revs::remastered {
namespace {

/// Two directions that are at right angles to each other, and to an axis.
std::array<Point, 2> across_from(const Point& axis) {
  const bool is_upright = std::abs(axis.y) > std::abs(axis.x) + std::abs(axis.z);
  const Point first = normal_to(axis, is_upright ? Point{0, 0, kOne} : up(kOne));
  return {first, normal_to(axis, first)};
}

}  // namespace

PropBuilder::Draft& PropBuilder::add_draft(const Point& outwards, Rgb colour, i32 size) {
  // Runs of faces, such as a word or a crowd, face the same way.
  if (drafts_.empty() || outwards.x != outwards_.x || outwards.y != outwards_.y ||
      outwards.z != outwards_.z) {
    outwards_ = outwards;
    normal_ =
        Props::Packed::of(direction_of(transform_.rotate(outwards.scaled(Fraction::kParts, 0))));
  }
  drafts_.push_back({{}, {{}, normal_, static_cast<u16>(size), colour, colour, signal_, false}});
  return drafts_.back();
}

void PropBuilder::face(const std::array<Point, 4>& corners, const Point& outwards, Rgb colour,
                       i32 size) {
  Draft& draft = add_draft(outwards, colour, size);
  for (std::size_t i = 0; i < corners.size(); ++i) draft.corners[i] = transform_.apply(corners[i]);
}

void PropBuilder::sheet(const std::array<Point, 4>& corners, Rgb colour, i32 size) {
  const Point normal = normal_to(corners[2] - corners[0], corners[3] - corners[1]).scaled(1, 8);
  face(corners, normal, colour, size);
  face(corners, Point{} - normal, colour, size);
}

void PropBuilder::side(i32 x, Extent y, Extent z, int facing, Rgb colour, i32 size) {
  face({{{x, y.from, z.from}, {x, y.from, z.to}, {x, y.to, z.to}, {x, y.to, z.from}}},
       {facing, 0, 0}, colour, size);
}

void PropBuilder::end(Extent x, Extent y, i32 z, int facing, Rgb colour, i32 size) {
  face({{{x.from, y.from, z}, {x.to, y.from, z}, {x.to, y.to, z}, {x.from, y.to, z}}},
       {0, 0, facing}, colour, size);
}

void PropBuilder::walls(Extent x, Extent y, Extent z, Rgb colour, i32 size) {
  side(x.from, y, z, -1, colour, size);
  side(x.to, y, z, 1, colour, size);
  end(x, y, z.from, -1, colour, size);
  end(x, y, z.to, 1, colour, size);
}

void PropBuilder::box(Extent x, Extent y, Extent z, Rgb colour, i32 size) {
  const auto level = [&](i32 height, int facing) {
    face({{{x.from, height, z.from},
           {x.to, height, z.from},
           {x.to, height, z.to},
           {x.from, height, z.to}}},
         up(facing), colour, size);
  };
  walls(x, y, z, colour, size);
  level(y.to, 1);
  // Only a box that is well off the ground needs an underside.
  if (transform_.rotate(up(y.from)).y > kMetre) level(y.from, -1);
}

void PropBuilder::extrude(Extent x, Extent y, Extent z, Span<const ScreenPoint> profile, Rgb roof,
                          Rgb wall) {
  const auto point = [&](i32 at_x, std::size_t i) {
    return Point{at_x, y.from + (y.to - y.from) * profile[i].y / 100,
                 z.from + (z.to - z.from) * profile[i].x / 100};
  };
  const std::size_t last = profile.size() - 1;
  for (std::size_t i = 0; i < last; ++i) {
    const Point step = point(0, i + 1) - point(0, i);
    face({point(x.from, i), point(x.to, i), point(x.to, i + 1), point(x.from, i + 1)},
         {0, step.z, -step.y}, roof);
  }
  // Each end wall is cut into level strips, between the two sides of the profile.
  for (std::size_t i = 0; 2 * i + 1 < last; ++i) {
    for (const auto& [at_x, facing] : {std::pair{x.from, -1}, std::pair{x.to, 1}})
      face({point(at_x, i), point(at_x, i + 1), point(at_x, last - i - 1), point(at_x, last - i)},
           {facing, 0, 0}, wall);
  }
}

void PropBuilder::gable(Extent x, Extent y, Extent z, Rgb roof, Rgb wall) {
  constexpr std::array<ScreenPoint, 3> kPitched = {{{0, 0}, {50, 100}, {100, 0}}};
  extrude(x, y, z, kPitched, roof, wall);
}

void PropBuilder::vault(Extent x, Extent y, Extent z, Rgb roof, Rgb wall) {
  constexpr std::array<ScreenPoint, 6> kArched = {
      {{0, 0}, {12, 60}, {36, 100}, {64, 100}, {88, 60}, {100, 0}}};
  extrude(x, y, z, kArched, roof, wall);
}

void PropBuilder::lathe(const Point& start, const Point& axis, int sides,
                        std::initializer_list<Ring> rings) {
  const Point way = direction_of(axis);
  const std::array<Point, 2> across = across_from(axis);
  // A side's angle is counted in halves, so that the odd numbers are its edges.
  const auto outwards = [&](int half_sides) {
    const int angle = half_sides * kTurn / (2 * sides);
    return times(across[0], cosine(angle)) + times(across[1], sine(angle));
  };
  for (const Ring* ring = rings.begin(); ring + 1 != rings.end(); ++ring) {
    const Ring& next = ring[1];
    for (int side = 0; side < sides; ++side) {
      const auto corner = [&](const Ring& on, int edge) {
        return start + times(way, on.along) + times(outwards(2 * side + edge), on.radius);
      };
      face({corner(*ring, -1), corner(*ring, 1), corner(next, 1), corner(next, -1)},
           times(outwards(2 * side), 16 * (next.along - ring->along)) +
               times(way, 16 * (ring->radius - next.radius)),
           ring->colour);
    }
  }
}

// Two sheets that cross look solid from any side.
void PropBuilder::strut(const Point& from, const Point& to, i32 half_width, Rgb colour, i32 size) {
  for (const Point& way : across_from(to - from)) {
    const Point aside = times(way, half_width);
    sheet({from - aside, from + aside, to + aside, to - aside}, colour, size);
  }
}

void PropBuilder::cutout(const Point& foot, i32 half_width, i32 height, const Point& outwards,
                         Rgb colour, i32 size) {
  Draft& draft = add_draft(outwards, colour, size);
  draft.corners[0] = transform_.apply(foot);
  draft.face.is_cutout = true;
  draft.face.corners[1] = Props::Packed::of({half_width, height, 0});
}

void PropBuilder::text(std::string_view words, const Point& middle, const Point& outwards,
                       i32 height, Rgb colour) {
  // On the left of the road the prop's space is a mirror image, which would reverse the text.
  const int handedness = dot(right_of(transform_.z), transform_.x) > 0 ? 1 : -1;
  const Point right = times(forward_of(direction_of(outwards)), handedness * kOne);
  const auto place = [&](const Point& flat) { return middle + times(right, flat.x) + up(flat.y); };
  for_each_text_quad(words, height,
                     [&](const Point& a, const Point& b, const Point& c, const Point& d) {
                       face({place(a), place(b), place(c), place(d)}, outwards, colour, height / 4);
                     });
}

void PropBuilder::shadow(Extent x, i32 height, Extent z) {
  const auto corner = [this](i32 across, i32 along) {
    return transform_.apply({across, 0, along});
  };
  canopy_ = {
      {corner(x.from, z.from), corner(x.from, z.to), corner(x.to, z.to), corner(x.to, z.from)},
      height};
}

void PropBuilder::hide_behind(i32 x, i32 height, Extent z) {
  wall_top_ = {transform_.apply({x, height, z.from}), transform_.apply({x, height, z.to})};
}

void PropBuilder::next_part() {
  if (drafts_.empty()) return;
  Point least = drafts_[0].corners[0];
  Point most = least;
  i32 highest = least.y;  // of a cutout
  for (const Draft& draft : drafts_) {
    if (draft.face.is_cutout)
      highest = std::max(highest, draft.corners[0].y + draft.face.corners[1].unpacked().y);
    for (const Point& corner :
         Span<const Point>(draft.corners.data(), draft.face.is_cutout ? 1 : 4)) {
      least = {std::min(least.x, corner.x), std::min(least.y, corner.y),
               std::min(least.z, corner.z)};
      most = {std::max(most.x, corner.x), std::max(most.y, corner.y), std::max(most.z, corner.z)};
    }
  }

  Props::Prop& part = parts_.emplace_back();
  // The centre is on the grid of packed offsets, so that neighbouring bays keep the same corners.
  part.centre = midpoint(least, most).scaled(1, 1).scaled(Props::Packed::kStep, 0);
  part.radius = ground_distance(most - least) * 11 / 20;
  part.half_height = std::max(most.y, highest) - part.centre.y;
  part.wall_top = std::exchange(wall_top_, std::nullopt);
  part.ground = transform_.origin.y;
  part.canopy = std::exchange(canopy_, std::nullopt);
  part.faces.reserve(drafts_.size());
  for (const Draft& draft : drafts_) {
    Props::Face& face = part.faces.emplace_back(draft.face);
    for (std::size_t i = 0; i < (face.is_cutout ? 1 : face.corners.size()); ++i)
      face.corners[i] = Props::Packed::of(draft.corners[i] - part.centre);
  }
  drafts_.clear();
}

std::vector<Props::Prop> PropBuilder::take() {
  next_part();
  return std::move(parts_);
}

}  // namespace revs::remastered
