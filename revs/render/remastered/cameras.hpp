// Where each camera is, for a picture of a given size.
#pragma once

#include "revs/model/settings.hpp"
#include "revs/model/shots.hpp"
#include "revs/render/remastered/car_pose.hpp"
#include "revs/render/remastered/stage.hpp"

namespace revs::remastered {

Lens mounted_camera(CameraMount mount, const Scene& scene, const CarPose& car, const Course& course,
                    const Picture& picture);
/// From the same place as the cockpit's, looking back through a window.
Lens mirror_camera(Hand hand, const Lens& cockpit, const Window& window);
Lens helicopter_camera(const CarPose& car, const Course& course, const Picture& picture);
/// It zooms to keep the car one size.
Lens television_camera(const Shot& shot, const CarPose& car, const Course& course,
                       const Picture& picture);

}  // namespace revs::remastered
