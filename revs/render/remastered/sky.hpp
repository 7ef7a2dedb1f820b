// All that is too far away to move as the camera does: sky, clouds and the skyline.
#pragma once

#include "revs/render/remastered/stage.hpp"

namespace revs::remastered {

/// It fills the window, and is a layer of its own.
void draw_sky(const Stage& stage);

}  // namespace revs::remastered
