// Draws another car in the enhanced view. The game draws a near car as four flat shapes, one behind
// another, and only ever from behind. Here each rectangle of those shapes is given depth, and a
// chassis and round wheels are added, so that the car can be seen from any side. A distant car is
// one flat shape (shapes.hpp).
#pragma once

#include "revs/model/scene.hpp"
#include "revs/render/enhanced/shapes.hpp"

namespace revs {

/// A car other than the driver's own, as this view places it.
struct Car {
  Vector position;   // of its rear wing, on the road
  Vector direction;  // the way that it faces, as a vector kSegmentLength long
  CarKind kind = CarKind::kRival;
  int number = 0;  // a rival's number among the drivers, or a player's among the players
};

/// The game's shapes are centred this far above the road.
constexpr Vector kShapeLift = {0, 144 * kUnit, 0};

/// `centre` is the car's position plus kShapeLift, as the driver sees it.
void draw_car(const Car& car, const Sighting& centre, const Shapes& shapes,
              const Projection& projection, Painter& painter);

}  // namespace revs
