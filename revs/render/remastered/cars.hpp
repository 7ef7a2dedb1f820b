// Draws a car and its shadow in the remastered view. It chooses a level of detail of the model
// (car_model.hpp), puts it in a pose (car_pose.hpp), paints it in the driver's livery, and lights
// it.
#pragma once

#include <array>

#include "revs/render/remastered/car_model.hpp"
#include "revs/render/remastered/car_pose.hpp"
#include "revs/render/remastered/viewport.hpp"

namespace revs::remastered {

class Cars {
 public:
  enum class Showing : u8 {
    kWhole,
    kSeeThrough,
    kFromInside,  // only the front wheels and wing, which the cockpit does not hide
  };

  void draw(const Viewport& viewport, const CarPose& pose, Showing showing) const;
  static void draw_shadow(const Viewport& viewport, const CarPose& pose);

 private:
  std::array<CarModel, 3> models_ = {make_car_model(kNearCar), make_car_model(kMiddleCar),
                                     make_car_model(kFarCar)};
};

}  // namespace revs::remastered
