// A teletext page in an enhanced picture: centred, with a whole number of pixels to each dot.
#pragma once

#include "revs/render/canvas.hpp"

namespace revs {

/// `page` has 25 rows of 40 cells, each 12 pixels by 20.
void draw_teletext(const Picture& page, const Picture& picture);

}  // namespace revs
