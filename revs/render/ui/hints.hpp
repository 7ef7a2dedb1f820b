// The wording of hints. A hint is one line that can be shown over any view: advice for a driver who
// is stuck, or the reason that they must wait for the other player. draw_caption() in hud.hpp draws
// it.
#pragma once

#include "revs/model/control_names.hpp"
#include "revs/model/help.hpp"
#include "revs/model/text.hpp"
#include "revs/race/race.hpp"

namespace revs {

/// Returns empty text for Advice::kNone. Controls are named as they are on the player's device.
Text hint_for(Advice advice, InputStyle style);

Text hint_for(Awaited::For reason, const DriverName& awaited);

}  // namespace revs
