#include "revs/render/remastered/props.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace revs::remastered {
namespace {

bool blocks_a_road(const Props::Prop& prop, const Course& course) {
  constexpr i32 kClearance = 1800;
  constexpr i32 kHeadroom = 4500;
  const std::optional<Course::Nearest> nearest = course.nearest(prop.centre);
  if ((nearest ? nearest->gap : Course::kMostRoom) > prop.radius + kClearance) return false;
  for (const Props::Face& face : prop.faces) {
    // Small details lie on larger faces, so only those need to be tested.
    for (std::size_t i = 0; face.size == Props::Face::kAlways && i < face.corners.size(); ++i) {
      const Point corner = prop.centre + face.corners[i].unpacked();
      const std::optional<Course::Nearest> road = course.nearest(corner);
      if (road && road->gap < kClearance && corner.y < course[road->station].centre.y + kHeadroom)
        return true;
    }
  }
  return false;
}

std::array<Point, 4> shadow_of(const Props::Canopy& canopy, const Point& sun,
                               const Course& course) {
  // A low sun is treated as if it were higher, or the stands would darken the whole grid.
  const i32 reach = canopy.height * (kOne / 16) / (std::max(sun.y, 3 * kOne / 4) / 16);
  const Point cast = times({-sun.x, 0, -sun.z}, reach);
  const std::optional<Course::Nearest> road = course.nearest(canopy.corners[0] + cast);
  std::array<Point, 4> shadow = canopy.corners;
  for (Point& corner : shadow) {
    corner = corner + cast;
    // On a hill the corners would otherwise hang above the road.
    if (road) corner.y = course.at(course.locate(corner, road->station).along).centre.y;
  }
  return shadow;
}

void draw_shadow(const Viewport& viewport, const Props::Prop& prop) {
  const Point middle = midpoint(prop.shadow[0], prop.shadow[2]);
  if (!viewport.may_see(viewport.to_camera(middle), prop.radius)) return;
  viewport.quad(viewport.to_camera(prop.shadow[0]), viewport.to_camera(prop.shadow[1]),
                viewport.to_camera(prop.shadow[2]), viewport.to_camera(prop.shadow[3]), kSkyLight,
                Paint::kShadow);
  viewport.list().end_group(viewport.distance_to(middle) - prop.radius);
}

/// Whether a prop is left out, because it is so near to a television camera.
bool is_in_the_way(const Viewport& viewport, const Props::Prop& prop, i32 distance) {
  const i32 clearing = viewport.camera().clearing;
  return distance < std::min(2 * clearing, prop.radius + clearing);
}

void draw_faces(const Viewport& viewport, const Props::Prop& prop, Point centre, i32 distance,
                int signals) {
  // Near the limit of the view a prop shrinks into the ground, so that it does not appear suddenly.
  const Fraction kept = kWhole - ramp(viewport.far() * 7 / 8, viewport.far(), distance);
  centre.y += lerp(prop.ground - prop.centre.y, 0, kept);
  if (!viewport.clip_to_cylinder(centre + up(prop.half_height), prop.radius)) return;
  const i32 upwards = kept.parts * Props::Packed::kStep;
  const Point ahead = heading(viewport.camera().yaw);
  const auto seen = [&](const Props::Packed& corner) {
    constexpr int kShift = kSineBits - 1;  // which also unpacks the offset
    static_assert(Props::Packed::kStep == 2);
    return centre + Point{(corner.x * ahead.z - corner.z * ahead.x) >> kShift,
                          corner.y * upwards >> Fraction::kBits,
                          (corner.x * ahead.x + corner.z * ahead.z) >> kShift};
  };

  // These are in steps of 64 mm, so that their products with a normal fit in 32 bits.
  constexpr int kCoarseBits = 6;
  const Point eye = (viewport.camera().eye - prop.centre).scaled(1, kCoarseBits);
  const auto faces_eye = [&eye](const Props::Face& face) {
    const Props::Packed& corner = face.corners[0];
    return (eye.x - (corner.x >> (kCoarseBits - 1))) * face.normal.x +
               (eye.y - (corner.y >> (kCoarseBits - 1))) * face.normal.y +
               (eye.z - (corner.z >> (kCoarseBits - 1))) * face.normal.z >
           0;
  };

  const bool is_all_ahead = centre.z > 2 * prop.radius + Viewport::kNear;  // so needs no clipping
  const Fraction haze = viewport.haze(distance);
  const i32 finest = viewport.pixel_size(distance);
  for (const Props::Face& face : prop.faces) {
    if (face.size < finest || (signals & mask(face.signal)) == 0 || !faces_eye(face)) continue;
    const Pixel colour = solid_pixel(viewport.hazy(face.colour, haze));
    if (face.is_cutout) {
      const Point size = face.corners[1].unpacked();
      viewport.cutout(seen(face.corners[0]), size.x, size.y, colour);
    } else if (is_all_ahead) {
      const auto corner = [&](std::size_t i) { return viewport.project(seen(face.corners[i])); };
      viewport.list().polygon(face.corners.size(), corner, colour);
    } else {
      viewport.quad(seen(face.corners[0]), seen(face.corners[1]), seen(face.corners[2]),
                    seen(face.corners[3]), colour);
    }
  }
  // Of two parts that are one above the other, that which is nearer the eye's height is in front.
  viewport.list().end_group(distance - kMetre + std::abs(centre.y) / 16);
}

}  // namespace

bool Props::add(std::vector<Prop> parts, const Course& course) {
  const auto blocks = [&course](const Prop& part) { return blocks_a_road(part, course); };
  if (std::any_of(parts.begin(), parts.end(), blocks)) return false;
  for (Prop& part : parts) props_.push_back(std::move(part));
  return true;
}

void Props::light(const Theme& theme, const Course& course, std::size_t first) {
  for (Prop& prop : Span<Prop>(props_).subspan(first)) {
    if (prop.canopy) prop.shadow = shadow_of(*prop.canopy, theme.sun, course);
    for (Face& face : prop.faces) {
      const bool glows = face.signal != Signal::kAlways;
      face.colour = glows ? face.paint : theme.shade(face.paint, face.normal.unpacked());
    }
  }
}

void Props::cover(const Viewport& viewport) const {
  const i32 range = std::min(viewport.far() * 3 / 4, Occlusion::kFurthest);
  for (const Prop& prop : props_) {
    if (!prop.wall_top) continue;
    const i32 distance = viewport.distance_to(prop.centre);
    if (distance < range && !is_in_the_way(viewport, prop, distance))
      viewport.cover_below(viewport.to_camera((*prop.wall_top)[0]),
                           viewport.to_camera((*prop.wall_top)[1]));
  }
}

void Props::draw(const Viewport& viewport, int signals) const {
  const i32 shadows_end = viewport.distance_for(kMetre, 2);
  for (const Prop& prop : props_) {
    const i32 distance = viewport.distance_to(prop.centre);
    if (distance > viewport.far()) continue;
    if (prop.canopy && distance < shadows_end) draw_shadow(viewport, prop);
    const Point centre = viewport.to_camera(prop.centre);
    if (!is_in_the_way(viewport, prop, distance) && viewport.may_see(centre, prop.radius))
      draw_faces(viewport, prop, centre, distance, signals | mask(Signal::kAlways));
  }
}

}  // namespace revs::remastered
