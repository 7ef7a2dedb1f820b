// Draws cars and their shadows.
#pragma once

#include <array>

#include "revs/render/remastered/car_model.hpp"
#include "revs/render/remastered/car_pose.hpp"
#include "revs/render/remastered/stage.hpp"

namespace revs::remastered {

class Cars {
 public:
  enum class Showing : u8 {
    kWhole,
    kSeeThrough,
    kFromInside,  // only what the cockpit does not hide
  };

  void draw(const Stage& stage, const CarPose& pose, Showing showing) const;
  static void draw_shadow(const Stage& stage, const CarPose& pose);

 private:
  std::array<CarModel, 3> models_ = {make_car_model(kNearCar), make_car_model(kMiddleCar),
                                     make_car_model(kFarCar)};
};

}  // namespace revs::remastered
