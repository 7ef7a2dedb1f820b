// Places the remastered view's cameras: the three that a player drives by, the mirrors, those of
// the start, a crash and the finish, and the two that only replays use. Each follows from the
// present Scene alone, with no memory of earlier frames. Viewport (viewport.hpp) then projects the
// world through the one that is chosen.
#pragma once

#include <optional>

#include "revs/model/settings.hpp"
#include "revs/model/shots.hpp"
#include "revs/render/remastered/car_pose.hpp"
#include "revs/render/remastered/viewport.hpp"

namespace revs::remastered {

/// The cockpit, chase or nose camera of the watched car, whose pose is `car`.
PerspectiveCamera mounted_camera(CameraMount mount, const Scene& scene, const CarPose& car,
                                 const Course& course, const Picture& picture);
/// The camera that takes over from the player's own while they are not driving: on the grid before
/// the countdown, in the fence, and after the flag.
std::optional<PerspectiveCamera> ceremony_camera(const Scene& scene, const CarPose& car,
                                                 const Course& course, const Picture& picture);
/// Looks at whatever stands at `site`, from in front. `now` is Scene::milliseconds().
PerspectiveCamera podium_camera(const Transform& site, i32 now, const Picture& picture);

/// The view in one of the cockpit's mirrors, to fill `window`.
PerspectiveCamera mirror_camera(Side side, const PerspectiveCamera& cockpit, const Window& window);
PerspectiveCamera helicopter_camera(const CarPose& car, const Course& course,
                                    const Picture& picture);
/// Where the television cameras keep their car, and how large.
struct Staging {
  i32 picture_height = 5200;  // at the car, in millimetres
  Fraction across = kOneHalf;
};

/// A camera beside or ahead of the car, as `shot` says, which zooms to keep the car one size.
PerspectiveCamera television_camera(const Shot& shot, const Staging& staging, const CarPose& car,
                                    const Course& course, const Picture& picture);

}  // namespace revs::remastered
