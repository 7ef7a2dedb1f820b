// The enhanced view: the game's own world, colours and shapes, but drawn wider, at the picture's
// resolution, and on every frame. The game shows 56 degrees in 160 pixels, 8 to 11 times a second.
//
// WorldRenderer draws everything outside the player's car from a Scene: sky, grass, the road
// (road.hpp), and then cars, signs and markers from back to front. It draws every rival, where the
// game draws six. CockpitLayer (cockpit.hpp) is laid over the result.
#pragma once

#include <array>

#include "revs/render/enhanced/car.hpp"
#include "revs/render/enhanced/road.hpp"

namespace revs {

class WorldRenderer {
 public:
  /// Fills the whole picture.
  void draw(const Scene& scene, const Layout& layout, const Picture& picture);

 private:
  /// Something that stands on the ground: a car, or if `car` is null, one of the game's shapes.
  struct Object {
    Sighting centre;
    const Car* car;
    int shape;
    int scale;    // as draw_shape() takes it
    Pixel white;  // the colour for the shape's white parts
  };

  void add(const Object& object);
  void add_cars(const Scene& scene, const Projection& projection);
  void add_markers(const Circuit& circuit);
  void draw_objects(const Scene& scene, const Projection& projection);
  void draw_object(Object object, const Scene& scene, const Projection& projection);

  Painter painter_;
  Road road_;
  std::array<Car, Scene::kMostCars> cars_{};
  std::size_t object_count_ = 0;
  std::array<Object, 128> objects_{};
};

}  // namespace revs
