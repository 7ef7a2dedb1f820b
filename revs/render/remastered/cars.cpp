#include "revs/render/remastered/cars.hpp"

#include <functional>

#include "revs/render/livery.hpp"
#include "revs/render/remastered/lettering.hpp"

namespace revs::remastered {
namespace {

constexpr i32 kCarRadius = 2300;
constexpr Livery kGhostLivery = {0x70E8FF, 0xFFFFFF, 0xFFFFFF, 0xFFFFFF};

/// A car's materials in shade and in full sun, at its distance.
struct Paints {
  Paints(const Stage& stage, const CarPose& pose, int haze) {
    const Livery& livery = pose.ghost ? kGhostLivery : kLiveries[pose.driver];
    constexpr Rgb kCarbonColour = 0x1C1E26;
    constexpr Rgb kAlloyColour = 0x8C929E;
    // Spokes blur away before they turn so fast that they would strobe.
    const Rgb spoke =
        mix(kCarbonColour, kAlloyColour, ramp(3 * 256, 16 * 256, pose.speed.count) * 3 / 4);
    const Rgb rim = pose.driver % 3 == 0 ? 0xE0B850 : 0xD0D4DC;
    const std::array<Rgb, kMaterials> colours = {
        livery.body,  livery.trim, livery.wings, livery.helmet, kCarbonColour,
        kAlloyColour, 0x141A2C,    0x34353C,     0x24252B,      rim,
        spoke,        0xFF3020,    0xF6F4EE};
    for (std::size_t i = 0; i < colours.size(); ++i) {
      const Rgb colour = pose.ghost ? mix(colours[i], kGhostLivery.body, 110) : colours[i];
      shade[i] = stage.hazy(stage.theme().in_light(colour, i == kLamp ? 256 : 60), haze);
      light[i] = stage.hazy(mix(stage.theme().in_light(colour, 256), 0xFFFFFF, 14), haze);
    }
    wing_ink = (livery.wings >> 16) + (livery.wings >> 8 & 0xFF) < 300 ? kRoundel : kCarbon;
  }

  std::array<Rgb, kMaterials> shade{};
  std::array<Rgb, kMaterials> light{};
  Material wing_ink;
};

/// Greater for a part that is painted sooner.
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

class PartPainter {
 public:
  PartPainter(const Stage& stage, const CarPose& pose, const Paints& paints, Paint paint)
      : stage_(stage),
        pose_(pose),
        paints_(paints),
        paint_(paint),
        car_(stage.view(pose.basis)),
        eye_(pose.basis.turn_back(stage.lens().eye - pose.basis.origin)),
        // Faces that look up or at the sun are lighter.
        light_(pose.basis.turn_back(stage.sun()).scaled(200, kSineBits) + up(56)),
        body_(mounted(
            {{}, {kOne, pose.roll, 0}, {-pose.roll, kOne, -pose.lift}, {0, pose.lift, kOne}})) {}

  const Point& eye() const { return eye_; }

  void draw(const CarPart& part, bool numbered) const {
    const auto [basis, eye, light] =
        part.mounting == CarPart::Mounting::kSprung ? body_ : mounted_wheel(part);
    const Mesh& mesh = part.mesh;
    const bool cut = car_.origin.z < kCarRadius + Stage::kNear;
    std::array<ScreenPoint, Mesh::kMostVertices> flat;
    for (std::size_t i = 0; !cut && i < mesh.vertices.size(); ++i)
      flat[i] = stage_.project(basis.place(mesh.vertices[i]));

    for (const Mesh::Face& face : mesh.faces) {
      if (dot(eye, face.normal) <= face.offset) continue;
      const int sunshine = std::clamp(dot(light, face.normal) + 24, 0, 256);
      const Pixel colour =
          solid_pixel(mix(paints_.shade[face.material], paints_.light[face.material], sunshine));
      const u8* const corners = &mesh.corners[face.first];
      if (cut) {
        std::array<Point, Stage::kMostCorners> points;
        for (int i = 0; i < face.count; ++i) points[i] = basis.place(mesh.vertices[corners[i]]);
        stage_.polygon({points.data(), face.count}, colour, paint_);
      } else if (face.count == 4) {
        stage_.list().quad(flat[corners[0]], flat[corners[1]], flat[corners[2]], flat[corners[3]],
                           colour, paint_);
      } else {
        ScreenPoint* const points = stage_.list().room();
        for (int i = 0; i < face.count; ++i) points[i] = flat[corners[i]];
        stage_.list().take(face.count, colour, paint_);
      }
    }
    if (numbered && part.number && dot(eye - part.number->origin, part.number->z) < 0)
      draw_number(basis.mount(*part.number), part.upper_deck ? paints_.wing_ink : kCarbon);
  }

 private:
  /// A part's way to the camera's terms, and the eye and light in its own.
  struct Mounted {
    Basis basis;
    Point eye;
    Point light;
  };

  Mounted mounted(const Basis& mounting) const {
    return {car_.mount(mounting), mounting.turn_back(eye_ - mounting.origin),
            mounting.turn_back(light_)};
  }

  Mounted mounted_wheel(const CarPart& part) const {
    const bool steered = part.mounting == CarPart::Mounting::kFrontWheel;
    if (!steered && !part.spins)
      return {{car_.place(part.hub), car_.x, car_.y, car_.z}, eye_ - part.hub, light_};
    const Point forward =
        heading(part.mounting == CarPart::Mounting::kFrontWheel ? pose_.steer : 0);
    const Point turn = heading(part.spins ? pose_.spin : 0);
    return mounted({part.hub, right_of(forward), up(turn.z) + times(forward, turn.x),
                    times(forward, turn.z) - up(turn.x)});
  }

  void draw_number(const Basis& plate, Material ink) const {
    const int number = pose_.driver + 1;
    const std::array<char, 2> digits = {static_cast<char>('0' + number / 10),
                                        static_cast<char>('0' + number % 10)};
    letter(std::string_view(digits.data(), 2).substr(number < 10 ? 1 : 0), 108,
           [&](const Point& a, const Point& b, const Point& c, const Point& d) {
             stage_.quad(plate.place(a), plate.place(b), plate.place(c), plate.place(d),
                         solid_pixel(paints_.light[ink]), paint_);
           });
  }

  const Stage& stage_;
  const CarPose& pose_;
  const Paints& paints_;
  Paint paint_;
  Basis car_;
  Point eye_;
  Point light_;
  Mounted body_;
};

}  // namespace

void Cars::draw(const Stage& stage, const CarPose& pose, Showing showing) const {
  const i32 distance = stage.range_to(pose.basis.origin);
  const i32 pixels = stage.apparent(kMetre, distance);
  if (distance > stage.far() || !stage.sees(stage.view(pose.basis.origin), kCarRadius)) return;
  // Fewer layers let more show through.
  const bool see_through = showing == Showing::kSeeThrough;
  const CarModel& model = models_[pixels > 40 && !see_through ? kNearCar
                                  : pixels > 13               ? kMiddleCar
                                                              : kFarCar];
  const Paints paints(stage, pose, stage.haze(distance));
  const PartPainter painter(stage, pose, paints, see_through ? Paint::kMist : Paint::kSolid);

  std::array<u32, 32> order{};  // each with its part's place in the model, counted down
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
    painter.draw(model[255 - (order[i] & 0xFF)], pixels > 24 && !pose.ghost);
  // The ground under any of it is further than this.
  stage.list().end_group(showing == Showing::kFromInside ? 0 : distance);
}

// Its outlines are cast on to the road. A low sun is taken as higher, to keep them near the car.
void Cars::draw_shadow(const Stage& stage, const CarPose& pose) {
  const i32 distance = stage.range_to(pose.basis.origin);
  const i32 pixels = stage.apparent(kMetre, distance);
  Basis floor = stage.view(pose.basis);
  if (pixels < 2 || !stage.sees(floor.origin, kCarRadius + kMetre)) return;
  const Point sun = pose.basis.turn_back(stage.sun());
  floor.y =
      floor.turn(Point{-sun.x, 0, -sun.z}).scaled(kOne * 256 / std::max(sun.y, kOne * 6 / 10), 8);
  const auto cast = [&](std::initializer_list<Point> outline) {
    std::array<Point, 8> points;
    std::transform(outline.begin(), outline.end(), points.begin(),
                   [&floor](const Point& point) { return floor.place(point); });
    stage.polygon({points.data(), outline.size()}, 0, Paint::kShadow);
  };
  if (pixels <= 13) {
    cast({{-820, 150, -1500}, {820, 150, -1500}, {820, 150, 1500}, {-820, 150, 1500}});
  } else {
    cast({{-200, 50, -1600},
          {200, 50, -1600},
          {720, 50, -400},
          {720, 50, 500},
          {100, 50, 2000},
          {-100, 50, 2000},
          {-720, 50, 500},
          {-720, 50, -400}});
    cast({{-200, 450, -1300},
          {200, 450, -1300},
          {620, 420, -300},
          {600, 380, 500},
          {0, 250, 1900},
          {-600, 380, 500},
          {-620, 420, -300}});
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
  stage.list().end_group(distance - kCarRadius - kMetre);
}

}  // namespace revs::remastered
