// Another car. The game draws a near one as four flat shapes, one behind another, and only ever
// from behind. Here each of their rectangles is given depth, so the car can be seen from any side.
#pragma once

#include "revs/model/scene.hpp"
#include "revs/render/enhanced/shapes.hpp"

namespace revs {

/// A car other than the driver's own, as this view places it.
struct Car {
  Vector position;   // of its rear wing, on the road
  Vector direction;  // kSegmentLength long
  CarKind kind = CarKind::kRival;
  int number = 0;  // a rival's among the drivers; a player's among the players
};

/// The game's shapes are centred this far above the road.
constexpr Vector kShapeLift = {0, 144 * kUnit, 0};

/// `centre` is the car's position, lifted.
void draw_car(const Car& car, const Sighting& centre, const Shapes& shapes,
              const Projection& projection, Painter& painter);

}  // namespace revs
