#include "revs/render/remastered/props.hpp"

#include "revs/render/remastered/lettering.hpp"

namespace revs::remastered {
namespace {

Rgb colour_of(const Props::Face& face, Timing::Lights lights) {
  if (face.lamp == Props::Lamp::kStop && lights == Timing::Lights::kStop) return 0xFF3828;
  if (face.lamp == Props::Lamp::kGo && lights == Timing::Lights::kGo) return 0x38FF68;
  return face.colour;
}

/// Moves a shadow's corners to the height of the road. On a hill they would otherwise hang above
/// it.
void lay_on_ground(std::array<Point, 4>& shadow, const Course& course) {
  for (Point& corner : shadow) {
    if (const std::optional<Course::Nearest> road = course.nearest(corner))
      corner.y = course.at(course.locate(corner, road->station).along).centre.y;
  }
}

}  // namespace

bool Props::add(Prop prop, const Course& course) {
  constexpr i32 kClearance = 1800;
  constexpr i32 kHeadroom = 4500;
  Point least = prop.faces[0].corners[0];
  Point most = least;
  for (const Face& face : prop.faces) {
    for (const Point& corner : face.corners) {
      least = {std::min(least.x, corner.x), std::min(least.y, corner.y),
               std::min(least.z, corner.z)};
      most = {std::max(most.x, corner.x), std::max(most.y, corner.y), std::max(most.z, corner.z)};
      // Small details lie on larger faces, so only those need to be tested.
      const std::optional<Course::Nearest> road =
          face.size == PropBuilder::kAlways ? course.nearest(corner) : std::nullopt;
      if (road && road->gap < kClearance && corner.y < course[road->station].centre.y + kHeadroom)
        return false;
    }
  }
  if (prop.shadow) lay_on_ground(*prop.shadow, course);
  prop.centre = midpoint(least, most);
  prop.radius = ground_distance(most - least) * 11 / 20;
  // Copying the vector frees its spare capacity. With exceptions disabled, shrink_to_fit() does
  // nothing.
  prop.faces = std::vector<Face>(prop.faces);
  props_.push_back(std::move(prop));
  return true;
}

bool Props::is_near(const Point& place, i32 radius) const {
  return std::any_of(props_.begin(), props_.end(), [&](const Prop& prop) {
    return ground_distance(place - prop.centre) < prop.radius + radius;
  });
}

void Props::draw(const Viewport& viewport, Timing::Lights lights) const {
  const Point& eye = viewport.camera().eye;
  for (const Prop& prop : props_) {
    const i32 distance = viewport.distance_to(prop.centre);
    if (distance > viewport.far()) continue;
    if (prop.shadow && viewport.apparent_size(kMetre, distance) > 1) {
      const std::array<Point, 4>& corners = *prop.shadow;
      viewport.quad(viewport.to_camera(corners[0]), viewport.to_camera(corners[1]),
                    viewport.to_camera(corners[2]), viewport.to_camera(corners[3]), 0,
                    Paint::kShadow);
      viewport.list().end_group(viewport.distance_to(midpoint(corners[0], corners[2])) -
                                prop.radius);
    }
    const bool in_the_way = distance < std::min(2 * viewport.camera().clearing,
                                                prop.radius + viewport.camera().clearing);
    if (in_the_way || !viewport.may_see(viewport.to_camera(prop.centre), prop.radius)) continue;
    // Near the limit of the view a prop sinks into the ground, so that it does not appear suddenly.
    const Fraction gone = ramp(viewport.far() * 7 / 8, viewport.far(), distance);
    const Fraction haze = viewport.haze(distance);
    const i32 finest =
        distance / std::max(1, viewport.apparent_size(kMetre, kMetre));  // the size of one pixel
    const auto seen = [&](const Point& corner) {
      return viewport.to_camera(
          gone == Fraction{}
              ? corner
              : Point{corner.x, lerp(corner.y, prop.faces[0].corners[0].y, gone), corner.z});
    };
    for (const Face& face : prop.faces) {
      if (face.size < finest || dot(eye - face.corners[0], face.normal) <= 0) continue;
      viewport.quad(seen(face.corners[0]), seen(face.corners[1]), seen(face.corners[2]),
                    seen(face.corners[3]),
                    solid_pixel(viewport.hazy(colour_of(face, lights), haze)));
    }
    viewport.list().end_group(distance - kMetre);
  }
}

void PropBuilder::face(const std::array<Point, 4>& corners, const Point& outwards, Rgb colour,
                       i32 size) {
  const Point normal = direction_of(transform_.rotate(direction_of(outwards)));
  Props::Face& face = prop_.faces.emplace_back(
      Props::Face{{}, normal, size, theme_.shade(colour, normal) & 0xFFFFFF, Props::Lamp::kNone});
  for (std::size_t i = 0; i < corners.size(); ++i) face.corners[i] = transform_.apply(corners[i]);
}

void PropBuilder::side(i32 x, Extent y, Extent z, int facing, Rgb colour, i32 size) {
  face({{{x, y.from, z.from}, {x, y.from, z.to}, {x, y.to, z.to}, {x, y.to, z.from}}},
       {facing, 0, 0}, colour, size);
}

void PropBuilder::end(Extent x, Extent y, i32 z, int facing, Rgb colour, i32 size) {
  face({{{x.from, y.from, z}, {x.to, y.from, z}, {x.to, y.to, z}, {x.from, y.to, z}}},
       {0, 0, facing}, colour, size);
}

void PropBuilder::box(Extent x, Extent y, Extent z, Rgb colour, i32 size) {
  const auto level = [&](i32 height, int facing) {
    face({{{x.from, height, z.from},
           {x.to, height, z.from},
           {x.to, height, z.to},
           {x.from, height, z.to}}},
         up(facing), colour, size);
  };
  side(x.from, y, z, -1, colour, size);
  side(x.to, y, z, 1, colour, size);
  end(x, y, z.from, -1, colour, size);
  end(x, y, z.to, 1, colour, size);
  level(y.to, 1);
  // Only a box that is well off the ground needs an underside.
  if (y.from > kMetre) level(y.from, -1);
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
  const Point sun = theme_.sun();
  // A low sun is treated as if it were higher, or the stands would darken the whole grid.
  const i32 rise = std::max(sun.y, 3 * kOne / 4) / 16;
  const Point cast = {-sun.x * (height / 16) / rise, 0, -sun.z * (height / 16) / rise};
  const auto corner = [&](i32 across, i32 along) {
    return transform_.apply({across, 0, along}) + cast;
  };
  prop_.shadow = std::array{corner(x.from, z.from), corner(x.from, z.to), corner(x.to, z.to),
                            corner(x.to, z.from)};
}

}  // namespace revs::remastered
