// What is on the screen when nothing could be loaded.
#pragma once

#include <string_view>

#include "revs/render/canvas.hpp"

namespace revs {

/// `reason` is UTF-8, of any length.
void draw_failure_page(const Picture& picture, std::string_view reason);

}  // namespace revs
