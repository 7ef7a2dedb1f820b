// The words of the one line that can be shown over any view: advice for a driver who is stuck, or
// who is being waited for. hud.hpp's draw_caption() draws it.
#pragma once

#include "revs/model/control_names.hpp"
#include "revs/model/help.hpp"
#include "revs/model/text.hpp"
#include "revs/race/race.hpp"

namespace revs {

/// It is empty for no advice.
Text hint_for(Advice advice, InputStyle style);

Text hint_for(Awaited::For reason, const DriverName& awaited);

}  // namespace revs
