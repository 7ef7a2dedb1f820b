#include "revs/render/ui/hud_map.hpp"

#include "revs/render/livery.hpp"

namespace revs::ui {
namespace {

void draw_car_dot(const Graphics& gfx, const SceneCar& car, bool watched, Graphics::Point at) {
  const int unit = gfx.px(kSubpixels);
  if (car.kind == CarKind::kPlayer) {
    gfx.disc(at, unit * (watched ? 16 : 13) / 4, watched ? ink::kWhite : ink::kNavy);
    gfx.disc(at, unit * (watched ? 11 : 9) / 4, kLiveries[car.livery].body);
  } else {
    const bool ghost = car.kind == CarKind::kGhost;
    gfx.disc(at, unit * (ghost ? 10 : 7) / 4, ghost ? 0x58C8F8 : 0xFFB400);
  }
}

}  // namespace

// The game's coordinates wrap round, so the road is traced by adding up the steps between segments.
void HudMap::survey(const Circuit& circuit) {
  surveyed_ = circuit.checksum();
  const auto middle = [&circuit](int number) {
    return circuit[number].right + circuit[number].across.scaled(1, 1);
  };
  i64 x = 0;
  i64 z = 0;
  Point least = {0, 0};
  Point most = {0, 0};
  road_[0] = {0, 0};
  for (int number = 1; number <= circuit.length(); ++number) {
    const Vector step = (middle(number) - middle(number - 1)).wrapped();
    x += step.x;
    z += step.z;
    const Point point = road_[number] = {static_cast<int>(x / kUnit), static_cast<int>(-z / kUnit)};
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
  }
  for (int number = 0; number <= circuit.length(); ++number)
    road_[number] = {road_[number].x - least.x, road_[number].y - least.y};
  extent_ = {most.x - least.x, most.y - least.y};
}

void HudMap::draw_centred(const Graphics& gfx, const Scene& scene, Point centre, int side,
                          Span<const Mark> marks) {
  if (surveyed_ != scene.circuit.checksum()) survey(scene.circuit);
  const auto half = [&](int extent) {
    return gfx.px(4) + (side / 2 - gfx.px(4)) * extent / std::max({extent_.x, extent_.y, 1});
  };
  draw(gfx, scene, {centre.x + half(extent_.x), centre.y - half(extent_.y)}, side, marks);
}

void HudMap::draw(const Graphics& gfx, const Scene& scene, Point corner, int side,
                  Span<const Mark> marks) {
  const Circuit& circuit = scene.circuit;
  if (surveyed_ != circuit.checksum()) survey(circuit);

  const int unit = gfx.px(kSubpixels);
  const int border = gfx.px(4) * kSubpixels;
  // Subpixels for each of the game's units, with 24 bits of fraction.
  const i64 scale =
      (i64{side * kSubpixels - 2 * border} << 24) / std::max({extent_.x, extent_.y, 1});
  const auto on_map = [&](Point point) {
    return Point{border + static_cast<int>(point.x * scale >> 24),
                 border + static_cast<int>(point.y * scale >> 24)};
  };
  const Point far = on_map(extent_);
  const Point size = {(far.x + border) / kSubpixels + 1, (far.y + border) / kSubpixels + 1};
  const Point origin = {corner.x - size.x, corner.y};

  // The map is three cached masks: the road's outline, the road, and the start line.
  const auto layer = [&](int number, Rgb colour, auto rasterise) {
    const u64 name =
        u64{circuit.checksum()} << 24 | static_cast<u64>(unit << 11 | side << 2 | number);
    gfx.shape(name, origin, size, colour, rasterise);
  };
  const auto road = [&](int radius) {
    return [&, radius](MaskCache& masks) {
      constexpr int kStride = 4;
      for (int from = 0; from < circuit.length(); from += kStride) {
        masks.stroke(on_map(road_[from]), on_map(road_[std::min(from + kStride, circuit.length())]),
                     radius);
      }
    };
  };
  layer(0, ink::kNavy, road(2 * unit));
  layer(1, ink::kWhite, road(unit * 7 / 8));
  layer(2, ink::kRed, [&](MaskCache& masks) { masks.disc(on_map(road_[0]), unit * 5 / 4); });

  for (int segment = 0; !marks.empty() && segment < circuit.length(); segment += 2) {
    const Point at = on_map(road_[segment]);
    const Mark& mark = marks[segment * marks.size() / circuit.length()];
    gfx.disc({origin.x * kSubpixels + at.x, origin.y * kSubpixels + at.y}, unit * mark.radius / 4,
             mark.colour);
  }
  if (!marks.empty()) return;
  // The watched car is first in the list, and is drawn last so that it is on top.
  for (std::size_t i = scene.car_count; i-- > 0;) {
    const SceneCar& car = scene.cars()[i];
    const int along = modulo(car.place.along, circuit.lap_length());
    const Point from = on_map(road_[along / CarPlace::kSegment]);
    const Point to = on_map(road_[along / CarPlace::kSegment + 1]);
    const int part = along % CarPlace::kSegment;
    const Point at = {origin.x * kSubpixels + from.x + (to.x - from.x) * part / CarPlace::kSegment,
                      origin.y * kSubpixels + from.y + (to.y - from.y) * part / CarPlace::kSegment};
    draw_car_dot(gfx, car, i == 0, at);
  }
}

}  // namespace revs::ui
