#include "revs/render/remastered/car_model.hpp"

#include <array>

namespace revs::remastered {
namespace {

/// A cross-section of the bodywork at one z. Its sides are upright from the height `floor` to
/// `waist`, and its shoulders then slope in to a flat top. The tables below give the fields in this
/// order.
struct Section {
  i32 z;
  i32 half_width;
  i32 floor;
  i32 waist;
  i32 top;
  i32 half_top;  // half the width of the flat top
  i32 x = 0;     // of its middle
};

/// The materials of the panels that join Sections.
struct Skin {
  Material side;
  Material shoulder;
  Material top;
  Material ends;
};

/// Finds a part's size, which is the median of its length, width and height, and its sphere.
void measure_part(CarPart& part) {
  Point least = part.mesh.vertices[0];
  Point most = least;
  for (const Point& v : part.mesh.vertices) {
    least = {std::min(least.x, v.x), std::min(least.y, v.y), std::min(least.z, v.z)};
    most = {std::max(most.x, v.x), std::max(most.y, v.y), std::max(most.z, v.z)};
  }
  std::array<i32, 3> extents = {most.x - least.x, most.y - least.y, most.z - least.z};
  std::sort(extents.begin(), extents.end());
  part.size = extents[1];
  constexpr i32 kMostMovement = 250;
  part.middle = part.hub + midpoint(least, most);
  part.radius = (extents[0] + extents[1] + extents[2]) / 2 + kMostMovement;
}

/// Builds the model at one level of detail. Every coordinate is in millimetres, in the space that
/// car_model.hpp describes. A table of three numbers is indexed by CarDetail.
class CarModelBuilder {
 public:
  explicit CarModelBuilder(CarDetail detail) : detail_(detail) {}

  CarModel build() {
    add_body();
    add_driver();
    add_rear_wing();
    for (const int side : {-1, 1}) {
      add_side(side);
      add_wheel(side, CarPart::Mounting::kRearWheel);
      add_wheel(side, CarPart::Mounting::kFrontWheel);
    }
    for (CarPart& part : parts_) measure_part(part);
    return std::move(parts_);
  }

 private:
  CarPart& add_part(bool upper_deck, int column, i32 back, i32 front) {
    return parts_.emplace_back(CarPart{{}, upper_deck, column, back, front});
  }

  /// A section's corners, from the bottom left over the top to the bottom right.
  std::vector<Point> ring(const Section& s) const {
    if (detail_ == kFarCar) {
      const i32 top = (s.half_width + s.half_top) / 2;
      return {{s.x - s.half_width, s.floor, s.z},
              {s.x - top, s.top, s.z},
              {s.x + top, s.top, s.z},
              {s.x + s.half_width, s.floor, s.z}};
    }
    return {{s.x - s.half_width, s.floor, s.z}, {s.x - s.half_width, s.waist, s.z},
            {s.x - s.half_top, s.top, s.z},     {s.x + s.half_top, s.top, s.z},
            {s.x + s.half_width, s.waist, s.z}, {s.x + s.half_width, s.floor, s.z}};
  }

  /// Adds a part whose skin is stretched over cross-sections, which are given from back to front.
  CarPart& add_loft(bool upper_deck, int column, std::vector<Section> sections, const Skin& skin) {
    if (detail_ == kFarCar) sections = {sections.front(), sections.back()};
    CarPart& part = add_part(upper_deck, column, sections.front().z, sections.back().z);
    const std::vector<Material> panels =
        detail_ == kFarCar
            ? std::vector{skin.shoulder, skin.shoulder, skin.shoulder}
            : std::vector{skin.side, skin.shoulder, skin.top, skin.shoulder, skin.side};
    for (std::size_t i = 0; i + 1 < sections.size(); ++i) {
      const std::vector<Point> back = ring(sections[i]);
      const std::vector<Point> front = ring(sections[i + 1]);
      const Point inside = {sections[i].x, (sections[i].floor + sections[i].waist) / 2,
                            sections[i].z};
      for (std::size_t panel = 0; panel < panels.size(); ++panel) {
        part.mesh.add({back[panel], back[panel + 1], front[panel + 1], front[panel]}, panels[panel],
                      midpoint(back[panel], back[panel + 1]) - inside);
      }
    }
    part.mesh.add(ring(sections.front()), skin.ends, {0, 0, -1});
    part.mesh.add(ring(sections.back()), skin.ends, {0, 0, 1});
    return part;
  }

  void add_body() {
    // The nose, the cockpit, the engine cover, and the gearbox with its rain lamp.
    const Skin painted = {kBody, kBody, kTrim, kBody};
    add_loft(false, 0,
             {{550, 280, 70, 420, 570, 110},
              {1200, 210, 80, 340, 470, 85},
              {1700, 130, 90, 220, 310, 55},
              {1980, 60, 100, 140, 170, 30}},
             painted);
    add_loft(false, 0,
             {{-320, 310, 70, 440, 570, 200},
              {150, 310, 70, 440, 570, 200},
              {550, 280, 70, 420, 570, 110}},
             {kBody, kBody, kCarbon, kBody});
    add_loft(false, 0,
             {{-1300, 160, 160, 360, 440, 50},
              {-850, 270, 80, 450, 570, 85},
              {-320, 310, 70, 440, 570, 150}},
             {kBody, kBody, kTrim, kCarbon});
    CarPart& gearbox =
        add_loft(false, 0, {{-1620, 80, 170, 300, 350, 50}, {-1300, 130, 140, 340, 420, 70}},
                 {kAlloy, kCarbon, kAlloy, kCarbon});
    gearbox.mesh.add({{-45, 215, -1620}, {45, 215, -1620}, {45, 305, -1620}, {-45, 305, -1620}},
                     kLamp, {0, 0, -1});
    if (detail_ == kFarCar) return;
    // The wing's pylon stands on the gearbox.
    for (const i32 x : {-25, 25})
      gearbox.mesh.add({{x, 350, -1600}, {x, 410, -1400}, {x, 720, -1420}, {x, 720, -1620}},
                       kCarbon, {x, 0, 0});
    gearbox.mesh.add({{-25, 350, -1600}, {25, 350, -1600}, {25, 720, -1620}, {-25, 720, -1620}},
                     kCarbon, {0, 0, -1});
    // The fairings behind the driver's head and in front of it.
    add_loft(true, 0,
             {{-850, 85, 569, 570, 571, 60},
              {-450, 135, 570, 600, 690, 70},
              {-320, 150, 570, 600, 690, 70}},
             {kBody, kBody, kTrim, kCarbon});
    add_loft(true, 0, {{200, 195, 570, 580, 670, 120}, {550, 110, 570, 572, 575, 100}},
             {kBody, kBody, kTrim, kCarbon});
  }

  /// Adds the helmet, which is a sphere in bands of latitude, and the roll hoop behind it.
  void add_driver() {
    constexpr Point kHead = {0, 705, -110};
    const int sides = std::array{12, 6, 4}[detail_];
    const int bands = std::array{6, 3, 2}[detail_];
    const auto vertex = [&](int side, int band) {
      const int height = -kTurn / 7 + band * (kTurn / 4 + kTurn / 7) / bands;
      return kHead +
             times(times(heading((2 * (side % sides) + 1) * kTurn / (2 * sides)), cosine(height)) +
                       up(sine(height)),
                   145);
    };
    Mesh& helmet = add_part(true, 0, kHead.z - 145, kHead.z + 145).mesh;
    for (int band = 0; band < bands; ++band) {
      for (int side = 0; side < sides; ++side) {
        const Point outwards = midpoint(vertex(side, band), vertex(side + 1, band + 1)) - kHead;
        const bool visor = band == bands / 3 && outwards.z > 30;
        const bool stripe = detail_ == kNearCar && band == bands / 2;
        helmet.add({vertex(side, band), vertex(side + 1, band), vertex(side + 1, band + 1),
                    vertex(side, band + 1)},
                   visor    ? kVisor
                   : stripe ? kBody
                            : kHelmet,
                   outwards);
      }
    }
    if (detail_ == kFarCar) return;
    constexpr std::array<Point, 4> kHoop = {
        {{-110, 680, -330}, {-65, 890, -330}, {65, 890, -330}, {110, 680, -330}}};
    const auto inner = [](const Point& p) { return Point{p.x * 2 / 3, std::min(p.y, 858), p.z}; };
    Mesh& hoop = add_part(true, 0, -319, -318).mesh;
    for (std::size_t i = 0; i < 3; ++i)
      hoop.add_two_sided({kHoop[i], kHoop[i + 1], inner(kHoop[i + 1]), inner(kHoop[i])}, kAlloy);
    hoop.add_two_sided({{0, 890, -335}, {0, 850, -335}, {0, 660, -560}, {0, 645, -620}}, kAlloy);
  }

  void add_rear_wing() {
    constexpr i32 kTip = 470;
    CarPart& wing = add_part(true, 0, -1730, -1360);
    const auto flap = [](i32 x, bool top) {
      return top ? Point{x, 890, -1730} : Point{x, 720, -1660};
    };
    wing.mesh.add_two_sided(
        {{-kTip, 720, -1360}, {kTip, 720, -1360}, flap(kTip, false), flap(-kTip, false)}, kWings);
    wing.mesh.add_two_sided(
        {flap(-kTip, false), flap(kTip, false), flap(kTip, true), flap(-kTip, true)}, kWings);
    if (detail_ == kFarCar) return;
    for (const int side : {-1, 1})
      wing.mesh.add_two_sided({flap(side * 220, false), flap(side * 320, false),
                               flap(side * 380, true), flap(side * 280, true)},
                              kBody);
    const Point slope = direction_of(flap(0, true) - flap(0, false));
    wing.number = Transform{{0, 805, -1695}, {kOne, 0, 0}, slope, {0, -slope.z, slope.y}};
  }

  /// Adds the rear wing's end plate, the side pod, the mirror and half of the front wing. `side` is
  /// -1 for the left and 1 for the right.
  void add_side(int side) {
    const i32 plate_x = side * 475;
    add_part(true, side, -1780, -1330)
        .mesh.add_two_sided({{plate_x, 660, -1330},
                             {plate_x, 800, -1330},
                             {plate_x, 920, -1580},
                             {plate_x, 920, -1780},
                             {plate_x, 590, -1780},
                             {plate_x, 590, -1500}},
                            kBody);

    CarPart& pod = add_loft(false, side,
                            {{-720, 110, 70, 260, 320, 70, side * 410},
                             {-300, 190, 70, 350, 430, 130, side * 490},
                             {420, 190, 70, 310, 380, 120, side * 490},
                             {600, 130, 70, 240, 290, 90, side * 430}},
                            {kTrim, kBody, kBody, kCarbon});
    if (detail_ == kNearCar) {
      const Point middle = {side * 680, 200, 50};
      pod.mesh.add(circle(middle, 115, 12), kRoundel, {side, 0, 0});
      pod.number = Transform{middle, {0, 0, side * kOne}, up(kOne), {-side * kOne, 0, 0}};
      add_loft(true, side,
               {{300, 55, 550, 600, 615, 40, side * 370}, {380, 30, 560, 585, 595, 20, side * 360}},
               {kBody, kBody, kBody, kAlloy});
    }

    Mesh& wing = add_part(false, side, 1500, 1920).mesh;
    wing.add_two_sided({{side * 80, 100, 1920},
                        {side * 660, 100, 1860},
                        {side * 660, 180, 1530},
                        {side * 160, 180, 1530}},
                       kWings);
    if (detail_ != kFarCar)
      wing.add_two_sided({{side * 660, 60, 1900},
                          {side * 660, 150, 1880},
                          {side * 660, 250, 1500},
                          {side * 660, 60, 1500}},
                         kBody);
  }

  /// One of `steps` points that are evenly spaced round a circle whose axis is along x.
  static Point on_circle(const Point& middle, i32 radius, int step, int steps) {
    const Point way = heading((2 * (step % steps) + 1) * kTurn / (2 * steps));
    return middle + times({0, way.x, way.z}, radius);
  }
  static std::vector<Point> circle(const Point& middle, i32 radius, int steps) {
    std::vector<Point> points(steps);
    for (int step = 0; step < steps; ++step) points[step] = on_circle(middle, radius, step, steps);
    return points;
  }

  /// Adds a wheel, and the wishbones that join it to the body.
  void add_wheel(int side, CarPart::Mounting mounting) {
    const bool front = mounting == CarPart::Mounting::kFrontWheel;
    const i32 radius = front ? 260 : 290;
    const i32 half_width = front ? 110 : 155;
    const Point hub = {side * (810 - half_width), radius, front ? kFrontAxle : kRearAxle};
    const auto add_mounted = [&](bool spins) -> Mesh& {
      CarPart& part = add_part(false, 2 * side, hub.z - radius, hub.z + radius);
      part.mounting = mounting;
      part.hub = hub;
      part.spins = spins;
      return part.mesh;
    };
    // A polygon with few corners needs them further out to look as big.
    add_tyre(add_mounted(false), side, radius * std::array{100, 106, 125}[detail_] / 100,
             half_width);
    if (detail_ == kNearCar) add_spokes(add_mounted(true), side * half_width, radius);
    if (detail_ == kFarCar) return;

    Mesh& wishbones = add_part(false, side, hub.z - 220, hub.z + 220).mesh;
    const Point thickness = {0, detail_ == kNearCar ? 12 : 20, 14};
    for (const i32 y : {170, 350}) {
      for (const i32 splay : {-220, 220}) {
        const Point inner = {side * 200, y + 30, hub.z + splay};
        const Point outer = {hub.x - side * half_width, y, hub.z};
        if (detail_ == kNearCar || splay < 0)
          wishbones.add_two_sided(
              {inner - thickness, inner + thickness, outer + thickness, outer - thickness},
              kCarbon);
      }
    }
  }

  void add_tyre(Mesh& mesh, int side, i32 radius, i32 half_width) const {
    const int steps = std::array{14, 8, 4}[detail_];
    const i32 shoulder = detail_ == kNearCar ? 35 : 0;
    const auto band = [&](i32 x, i32 from_radius, i32 other_x, i32 to_radius, Material material) {
      for (int step = 0; step < steps; ++step) {
        const auto at = [&](i32 across, i32 out, int ahead) {
          return on_circle({across, 0, 0}, out, step + ahead, steps);
        };
        mesh.add({at(x, from_radius, 0), at(x, from_radius, 1), at(other_x, to_radius, 1),
                  at(other_x, to_radius, 0)},
                 material, at(x + other_x, radius, 0) + at(0, radius, 1));
      }
    };
    band(shoulder - half_width, radius, half_width - shoulder, radius, kTread);
    for (const int face : {-1, 1}) {
      const Point middle = {face * half_width, 0, 0};
      if (shoulder > 0)
        band(face * (half_width - shoulder), radius, middle.x, radius - shoulder, kSidewall);
      mesh.add(circle(middle, radius - shoulder, steps), kSidewall, middle);
      if (face == side)
        mesh.add(circle(middle, radius * (detail_ == kFarCar ? 45 : 58) / 100, steps), kRim,
                 middle);
      if (face == side ? detail_ != kFarCar : detail_ == kNearCar)
        mesh.add(circle(middle, radius * 48 / 100, steps), face == side ? kAlloy : kCarbon, middle);
    }
  }

  /// Adds four spokes, and two marks on the tyre's wall that show it turning.
  static void add_spokes(Mesh& mesh, i32 x, i32 radius) {
    const Point middle = {x, 0, 0};
    const auto at = [&](int percent, int step) {
      return on_circle(middle, radius * percent / 100, step + 16, 16);
    };
    for (int step = 0; step < 16; step += 4)
      mesh.add({at(50, step), at(50, step + 3), at(12, step + 2), at(12, step + 1)}, kSpoke,
               middle);
    for (const int step : {1, 9})
      mesh.add({at(68, step), at(68, step + 2), at(79, step + 2), at(79, step)}, kAlloy, middle);
  }

  CarDetail detail_;
  CarModel parts_;
};

}  // namespace

CarModel make_car_model(CarDetail detail) { return CarModelBuilder(detail).build(); }

}  // namespace revs::remastered
