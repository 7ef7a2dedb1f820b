#include "revs/render/remastered/cars.hpp"

#include <functional>
#include <utility>

#include "revs/render/livery.hpp"
#include "revs/render/remastered/lettering.hpp"

namespace revs::remastered {
namespace {

/// All of a car is within this distance of its origin.
constexpr i32 kCarRadius = 2300;

// Finer things are drawn once a metre at the car's distance covers more than this many pixels.
constexpr i32 kPixelsForMiddleCar = 13;
constexpr i32 kPixelsForNumber = 24;
constexpr i32 kPixelsForNearCar = 40;
constexpr Livery kGhostLivery = {0x70E8FF, 0xFFFFFF, 0xFFFFFF, 0xFFFFFF};

/// The colour of each of a car's materials in shade and in full sun, with the haze of its distance.
struct Paints {
  Paints(const Viewport& viewport, const CarPose& pose, Fraction haze) {
    const Livery& livery = pose.ghost ? kGhostLivery : kLiveries[pose.livery];
    constexpr Rgb kCarbonColour = 0x1C1E26;
    constexpr Rgb kAlloyColour = 0x8C929E;
    // Spokes blur away before they turn so fast that they would strobe.
    const Fraction blur = ramp(speed_steps(3).count, speed_steps(16).count, pose.speed.count);
    const Rgb spoke = mix(kCarbonColour, kAlloyColour, Fraction{blur.parts * 3 / 4});
    const Rgb rim = pose.driver % 3 == 0 ? 0xE0B850 : 0xD0D4DC;
    std::array<Rgb, kMaterials> colours{};
    colours[kBody] = livery.body;
    colours[kTrim] = livery.trim;
    colours[kWings] = livery.wings;
    colours[kHelmet] = livery.helmet;
    colours[kCarbon] = kCarbonColour;
    colours[kAlloy] = kAlloyColour;
    colours[kVisor] = 0x141A2C;
    colours[kTread] = 0x34353C;
    colours[kSidewall] = 0x24252B;
    colours[kRim] = rim;
    colours[kSpoke] = spoke;
    colours[kLamp] = 0xFF3020;
    colours[kRoundel] = 0xF6F4EE;

    constexpr Fraction kGhostTint = {110};
    constexpr Fraction kSunshineInShade = {60};
    constexpr Fraction kGloss = {14};  // of white, in full sun
    for (std::size_t i = 0; i < colours.size(); ++i) {
      const Rgb colour = pose.ghost ? mix(colours[i], kGhostLivery.body, kGhostTint) : colours[i];
      shade[i] = viewport.hazy(
          viewport.theme().in_light(colour, i == kLamp ? kWhole : kSunshineInShade), haze);
      light[i] =
          viewport.hazy(mix(viewport.theme().in_light(colour, kWhole), 0xFFFFFF, kGloss), haze);
    }
    // The number is white on a dark wing, and black on a light one.
    wing_ink = (livery.wings >> 16) + (livery.wings >> 8 & 0xFF) < 300 ? kRoundel : kCarbon;
  }

  std::array<Rgb, kMaterials> shade{};
  std::array<Rgb, kMaterials> light{};
  Material wing_ink;
};

/// A sort key that is greater for a part that must be painted sooner. `eye` is in the car's space.
/// The key compares decks first, then columns, then distances along the car.
u32 remoteness(const CarPart& part, const Point& eye) {
  const i32 aside = std::abs(eye.x);
  const int column = (eye.x < 0 ? -1 : 1) * (aside < kTubHalfWidth   ? 0
                                             : aside < kInsideWheels ? 1
                                                                     : 2);
  const i32 z = std::clamp(eye.z, -kCarRadius, kCarRadius);
  const u32 gap = std::max({part.back - z, z - part.front, 0});
  return (part.upper_deck != (eye.y > kDeckHeight) ? 1 << 20 : 0) |
         std::abs(part.column - column) << 16 | gap;
}

/// Projects a model that is so far off that its near end looks no larger than its far end. That
/// takes no division for each vertex.
class DistantProjection {
 public:
  /// Whether no part of a car at this place would be more than about half a pixel out.
  static bool suits(const Viewport& viewport, const Point& place) {
    const i32 metres = place.z / kMetre;
    return metres > 0 && metres * metres > 3 * viewport.camera().focal / kPixel;
  }

  DistantProjection(const Viewport& viewport, const Transform& transform)
      : origin_(viewport.project(transform.origin)) {
    // Each axis is measured by projecting a point that is some way along it.
    const auto measure = [&](const Point& axis) {
      const ScreenPoint end =
          viewport.project(transform.origin + axis.scaled(1, kSineBits - kBits));
      return ScreenPoint{end.x - origin_.x, end.y - origin_.y};
    };
    axes_ = {measure(transform.x), measure(transform.y), measure(transform.z)};
  }

  ScreenPoint operator()(const Point& v) const {
    return {origin_.x + ((v.x * axes_[0].x + v.y * axes_[1].x + v.z * axes_[2].x) >> kBits),
            origin_.y + ((v.x * axes_[0].y + v.y * axes_[1].y + v.z * axes_[2].y) >> kBits)};
  }

  /// The same projection, for a part whose origin is at `offset`.
  DistantProjection moved(const Point& offset) const {
    DistantProjection projection = *this;
    projection.origin_ = (*this)(offset);
    return projection;
  }

 private:
  static constexpr int kBits = 10;

  ScreenPoint origin_;
  std::array<ScreenPoint, 3> axes_{};  // how far 2^kBits millimetres along each go
};

/// Draws the parts of one car. The eye and the light are taken into each part's own space, so that
/// its faces' normals need not be transformed.
class PartPainter {
 public:
  PartPainter(const Viewport& viewport, const CarPose& pose, const Paints& paints, Paint paint)
      : viewport_(viewport),
        pose_(pose),
        paints_(paints),
        paint_(paint),
        car_(viewport.to_camera(pose.transform)),
        eye_(pose.transform.unrotate(viewport.camera().eye - pose.transform.origin)),
        // Faces are lighter the more that they face the sun, or face up. This vector's length is in
        // parts of a Fraction, so its dot product with a normal is a face's sunshine.
        light_(pose.transform.unrotate(viewport.sun()).scaled(200, kSineBits) + up(56)),
        body_(mounted(
            {{}, {kOne, pose.roll, 0}, {-pose.roll, kOne, -pose.lift}, {0, pose.lift, kOne}})) {
    if (DistantProjection::suits(viewport, car_.origin))
      distant_.emplace(viewport, body_.transform);
  }

  const Point& eye() const { return eye_; }

  void draw(const CarPart& part, bool numbered) const {
    // Spokes are on the outer side of a wheel, and cannot be seen from between the wheels.
    if (part.spins && std::abs(eye_.x) < kInsideWheels &&
        part.mounting == CarPart::Mounting::kRearWheel)
      return;
    // A car that is beside the camera has parts that are out of view, or only partly in it.
    bool crosses_near_plane = false;
    if (car_.origin.z < 2 * kCarRadius) {
      const Point middle = car_.apply_short(part.middle);
      if (!viewport_.may_see(middle, part.radius)) return;
      crosses_near_plane = middle.z < part.radius + Viewport::kNear;
    }
    const Mounted mounted =
        part.mounting == CarPart::Mounting::kSprung ? body_ : mounted_wheel(part);
    if (crosses_near_plane) {
      draw_clipped(part.mesh, mounted);
    } else if (distant_) {
      draw_projected(part.mesh, mounted, distant_->moved(part.hub));
    } else {
      draw_projected(part.mesh, mounted, [&](const Point& vertex) {
        return viewport_.project(mounted.transform.apply_short(vertex));
      });
    }
    if (numbered && part.number && dot(mounted.eye - part.number->origin, part.number->z) < 0)
      draw_number(mounted.transform.compose(*part.number),
                  part.upper_deck ? paints_.wing_ink : kCarbon);
  }

 private:
  /// A part's transform to camera space, and the eye and the light in the part's own space.
  struct Mounted {
    Transform transform;
    Point eye;
    Point light;
  };

  Mounted mounted(const Transform& mounting) const {
    return {car_.compose(mounting), mounting.unrotate(eye_ - mounting.origin),
            mounting.unrotate(light_)};
  }

  /// Calls `draw(face, colour)` for each face that is turned towards the eye.
  template <class Draw>
  EMU_ALWAYS_INLINE void for_each_face(const Mesh& mesh, const Mounted& mounted, Draw draw) const {
    // A distant eye is brought nearer, so that its products with a normal fit in 32 bits.
    const i32 reach = std::abs(mounted.eye.x) + std::abs(mounted.eye.y) + std::abs(mounted.eye.z);
    const int shift = std::max(0, 17 - __builtin_clz(reach | 1));
    const Point eye = {mounted.eye.x >> shift, mounted.eye.y >> shift, mounted.eye.z >> shift};
    const Point light = mounted.light;
    for (const Mesh::Face& face : mesh.faces) {
      if (dot_short(eye, face.normal) <= face.offset >> shift) continue;
      constexpr Fraction kAmbient = {24};
      const Fraction sunshine = saturate(Fraction{dot_short(light, face.normal)} + kAmbient);
      draw(face,
           solid_pixel(mix(paints_.shade[face.material], paints_.light[face.material], sunshine)));
    }
  }

  /// A car that may cross the near plane needs each face clipped.
  void draw_clipped(const Mesh& mesh, const Mounted& mounted) const {
    for_each_face(mesh, mounted, [&](const Mesh::Face& face, Pixel colour) {
      std::array<Point, Viewport::kMostCorners> points;
      for (int i = 0; i < face.count; ++i)
        points[i] = mounted.transform.apply_short(mesh.vertices[mesh.corners[face.first + i]]);
      viewport_.polygon({points.data(), face.count}, colour, paint_);
    });
  }

  /// Any other has each vertex projected just once.
  template <class Project>
  void draw_projected(const Mesh& mesh, const Mounted& mounted, Project project) const {
    std::array<ScreenPoint, Mesh::kMostVertices> flat;
    // Many vertices belong only to faces that are turned away, so each waits until it is needed.
    std::array<bool, Mesh::kMostVertices> is_projected{};
    const auto vertex = [&](std::size_t index) {
      if (!std::exchange(is_projected[index], true)) flat[index] = project(mesh.vertices[index]);
      return flat[index];
    };
    DisplayList& list = viewport_.list();
    for_each_face(mesh, mounted, [&](const Mesh::Face& face, Pixel colour) {
      const u8* const corners = &mesh.corners[face.first];
      list.polygon(
          face.count, [&](std::size_t i) { return vertex(corners[i]); }, colour, paint_);
    });
  }

  Mounted mounted_wheel(const CarPart& part) const {
    if (distant_) return {car_, eye_ - part.hub, light_};
    const bool steered = part.mounting == CarPart::Mounting::kFrontWheel;
    if (!steered && !part.spins)
      return {{car_.apply(part.hub), car_.x, car_.y, car_.z}, eye_ - part.hub, light_};
    const Point forward = heading(steered ? pose_.steer : 0);
    const Point turn = heading(part.spins ? pose_.spin : 0);
    return mounted({part.hub, right_of(forward), up(turn.z) + times(forward, turn.x),
                    times(forward, turn.z) - up(turn.x)});
  }

  void draw_number(const Transform& text_space, Material ink) const {
    constexpr i32 kDigitHeight = 108;
    const int number = pose_.driver + 1;
    const std::array<char, 2> digits = {static_cast<char>('0' + number / 10),
                                        static_cast<char>('0' + number % 10)};
    for_each_text_quad(std::string_view(digits.data(), 2).substr(number < 10 ? 1 : 0), kDigitHeight,
                       [&](const Point& a, const Point& b, const Point& c, const Point& d) {
                         viewport_.quad(text_space.apply(a), text_space.apply(b),
                                        text_space.apply(c), text_space.apply(d),
                                        solid_pixel(paints_.light[ink]), paint_);
                       });
  }

  const Viewport& viewport_;
  const CarPose& pose_;
  const Paints& paints_;
  Paint paint_;
  Transform car_;  // from the car's space to the camera's
  Point eye_;      // this and the light are in the car's space
  Point light_;
  Mounted body_;
  std::optional<DistantProjection>
      distant_;  // for a car whose wheels are too far off to be seen turning
};

}  // namespace

void Cars::draw(const Viewport& viewport, const CarPose& pose, Showing showing) const {
  const i32 distance = viewport.distance_to(pose.transform.origin);
  const i32 pixels = viewport.apparent_size(kMetre, distance);
  if (distance > viewport.far() ||
      !viewport.may_see(viewport.to_camera(pose.transform.origin), kCarRadius))
    return;
  constexpr i32 kCarHeight = 1300;  // with room for it to tilt
  const Point middle = viewport.to_camera(pose.transform.origin);
  if (!viewport.clip_to_cylinder(middle + up(kCarHeight), kCarRadius)) return;
  // A see-through car never has the finest model, because its many layers would add up to opaque.
  const bool see_through = showing == Showing::kSeeThrough;
  const CarModel& model = models_[pixels > kPixelsForNearCar && !see_through ? kNearCar
                                  : pixels > kPixelsForMiddleCar             ? kMiddleCar
                                                                             : kFarCar];
  const Paints paints(viewport, pose, viewport.haze(distance));
  const PartPainter painter(viewport, pose, paints,
                            see_through ? Paint::kQuarterOpaque : Paint::kSolid);

  // A key's low byte is the part's index, inverted, so that equally remote parts keep their order.
  std::array<u32, 32> order{};
  std::size_t count = 0;
  for (u32 i = 0; i < model.size(); ++i) {
    const bool hidden =
        showing == Showing::kFromInside && (model[i].front < kFrontAxle || model[i].column == 0);
    // From afar, a part that would come to under a pixel is left out.
    if (!hidden && pixels * model[i].size >= kMetre)
      order[count++] = remoteness(model[i], painter.eye()) << 8 | (255 - i);
  }
  std::sort(order.begin(), order.begin() + count, std::greater<>());
  for (std::size_t i = 0; i < count; ++i)
    painter.draw(model[255 - (order[i] & 0xFF)], pixels > kPixelsForNumber && !pose.ghost);
  // The ground under the car is sorted as further away than the car's middle, so it is painted
  // first.
  viewport.list().end_group(showing == Showing::kFromInside ? 0 : distance);
}

// The shadow is a few rough outlines of the car, in the model's millimetres. They are flattened on
// to the road by a transform whose y axis runs along the ground, away from the sun. A low sun is
// taken as higher, to keep the shadow near the car.
void Cars::draw_shadow(const Viewport& viewport, const CarPose& pose) {
  const i32 distance = viewport.distance_to(pose.transform.origin);
  const i32 pixels = viewport.apparent_size(kMetre, distance);
  Transform floor = viewport.to_camera(pose.transform);
  if (pixels < 2 || !viewport.may_see(floor.origin, kCarRadius + kMetre)) return;
  const Point sun = pose.transform.unrotate(viewport.sun());
  floor.y = floor.rotate(Point{-sun.x, 0, -sun.z})
                .scaled(Fraction::ratio(kOne, std::max(sun.y, kOne * 6 / 10)));
  const auto cast = [&](std::initializer_list<Point> outline) {
    std::array<Point, 8> points;
    std::transform(outline.begin(), outline.end(), points.begin(),
                   [&floor](const Point& point) { return floor.apply(point); });
    viewport.polygon({points.data(), outline.size()}, kSkyLight, Paint::kShadow);
  };
  if (pixels <= kPixelsForMiddleCar) {
    cast({{-820, 150, -1500}, {820, 150, -1500}, {820, 150, 1500}, {-820, 150, 1500}});
  } else {
    // The body's outline is its floor on the sunny side, and rises to its top on the other.
    const auto edge = [&](i32 x, i32 z, i32 top, const Point& outwards) {
      return Point{x, 50 + ramp(0, kOne / 4, -dot(sun, outwards)).of(top - 50), z};
    };
    const Point right = {kOne, 0, 0};
    const Point left = {-kOne, 0, 0};
    cast({edge(-200, -1500, 400, left), edge(200, -1500, 400, right), edge(690, -400, 380, right),
          edge(690, 500, 340, right), edge(80, 1980, 220, right), edge(-80, 1980, 220, left),
          edge(-690, 500, 340, left), edge(-690, -400, 380, left)});
    // Then come its profile, the rear wing, that wing's pylon, the front wing, and the wheels.
    cast({{0, 0, -1300}, {0, 450, -1300}, {0, 870, -400}, {0, 800, 0}, {0, 400, 900}, {0, 0, 900}});
    cast({{-480, 620, -1720}, {480, 620, -1720}, {480, 580, -1300}, {-480, 580, -1300}});
    cast({{-60, 0, -1600}, {-60, 620, -1620}, {60, 620, -1400}, {60, 0, -1300}});
    cast({{-660, 100, 1500}, {660, 100, 1500}, {660, 100, 1900}, {-660, 100, 1900}});
    for (const i32 x : {-kWheelTrack, kWheelTrack}) {
      for (const i32 z : {kRearAxle, kFrontAxle}) {
        const i32 lee = sun.x < 0 ? 140 : -140;
        cast({{x - lee, 0, z - 200},
              {x + lee, 200, z - 290},
              {x + lee, 540, z - 140},
              {x + lee, 540, z + 140},
              {x + lee, 200, z + 290},
              {x - lee, 0, z + 200}});
      }
    }
  }
  viewport.list().end_group(distance - kCarRadius - kMetre);
}

}  // namespace revs::remastered
