// Hears a race that is only being shown, from where its camera is.
#pragma once

#include "revs/model/field.hpp"
#include "revs/model/shots.hpp"
#include "revs/race/listener.hpp"

namespace revs {

/// As Listener::hear(), from a place on or beside the road, facing `yaw`.
void hear_from(const Field& field, const CarPlace& place, int yaw, Listener& listener);
/// The same, from a replay's camera.
void hear_from(const Field& field, Angle angle, Listener& listener);

}  // namespace revs
