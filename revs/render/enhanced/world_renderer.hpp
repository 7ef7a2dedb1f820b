// Everything outside the car: sky, grass, road, and whatever stands on them.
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
  /// A car, or else a shape.
  struct Object {
    Sighting centre;
    const Car* car;
    int shape;
    int scale;
    Pixel white;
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
