// Places the remastered view's cameras: the three that a player drives by, the mirrors, and the two
// that only replays use. Each follows from the present Scene alone, with no memory of earlier
// frames. Viewport (viewport.hpp) then projects the world through the one that is chosen.
#pragma once

#include "revs/model/settings.hpp"
#include "revs/model/shots.hpp"
#include "revs/render/remastered/car_pose.hpp"
#include "revs/render/remastered/viewport.hpp"

namespace revs::remastered {

/// The cockpit, chase or nose camera of the watched car, whose pose is `car`.
PerspectiveCamera mounted_camera(CameraMount mount, const Scene& scene, const CarPose& car,
                                 const Course& course, const Picture& picture);
/// The view in one of the cockpit's mirrors, to fill `window`.
PerspectiveCamera mirror_camera(Side side, const PerspectiveCamera& cockpit, const Window& window);
PerspectiveCamera helicopter_camera(const CarPose& car, const Course& course,
                                    const Picture& picture);
/// A camera beside or ahead of the car, as `shot` says, which zooms to keep the car one size.
PerspectiveCamera television_camera(const Shot& shot, const CarPose& car, const Course& course,
                                    const Picture& picture);

}  // namespace revs::remastered
