// Connects a Scene to a Listener. Each function chooses where the ears are, in a driver's seat or
// at a camera, and reports one tick to the listener from there. Soundscape uses them for live races
// and the demonstration, and ReplaySound for replays.
#pragma once

#include "revs/model/scene.hpp"
#include "revs/model/shots.hpp"
#include "revs/sound/listener.hpp"

namespace revs {

/// Listens from the watched car of a live race. `others_velocity` is that of the other player, if
/// any.
void hear_from_cockpit(const Scene& scene, const Vector& others_velocity, Listener& listener);

/// Listens from a place on or beside the road, facing `yaw`, with no car of one's own.
/// `featured` stands in for the scene's watched car, if it is given.
void hear_from(const Scene& scene, const CarPlace& place, int yaw, Listener& listener,
               const std::optional<OtherCar>& featured = {});
/// Listens from where one of a replay's cameras is.
void hear_from(const Scene& scene, ReplayCamera camera, Listener& listener);

}  // namespace revs
