// Gives a Listener a Scene to hear: from a driver's seat, or from where a camera is.
#pragma once

#include "revs/model/scene.hpp"
#include "revs/model/shots.hpp"
#include "revs/sound/listener.hpp"

namespace revs {

/// From the watched car of a live race. `others_velocity` is that of the other player, if any.
void hear_from_cockpit(const Scene& scene, const Vector& others_velocity, Listener& listener);

/// From a place on or beside the road, facing `yaw`.
void hear_from(const Scene& scene, const CarPlace& place, int yaw, Listener& listener);
/// The same, from a replay's camera.
void hear_from(const Scene& scene, ReplayCamera angle, Listener& listener);

}  // namespace revs
