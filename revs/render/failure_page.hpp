// The page that is shown, in place of the game, when the content could not be loaded. It needs no
// emulated machine.
#pragma once

#include <string_view>

#include "revs/render/canvas.hpp"

namespace revs {

/// `reason` is UTF-8, and is shortened if it would not fit.
void draw_failure_page(const Picture& picture, std::string_view reason);

}  // namespace revs
