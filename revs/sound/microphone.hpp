// Hears a race that is only being shown, from where its camera is.
#pragma once

#include "revs/model/scene.hpp"
#include "revs/model/shots.hpp"
#include "revs/sound/listener.hpp"

namespace revs {

/// As Listener::hear(), from a place on or beside the road, facing `yaw`.
void hear_from(const Scene& scene, const CarPlace& place, int yaw, Listener& listener);
/// The same, from a replay's camera.
void hear_from(const Scene& scene, Angle angle, Listener& listener);

}  // namespace revs
