// The backdrop of the remastered view: sky, clouds, distant ridges and a landmark, in the colours
// of the Theme. It is infinitely far away, so it turns with the camera but never comes closer.
#pragma once

#include "revs/render/remastered/viewport.hpp"

namespace revs::remastered {

/// Fills the whole window, as a layer behind all that follows.
void draw_sky(const Viewport& viewport);

}  // namespace revs::remastered
