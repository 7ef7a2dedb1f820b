// Letterboxing: scales one picture to fit inside another of a different size and shape.
#pragma once

#include "revs/render/canvas.hpp"

namespace revs {

/// Scales `from` to `width` by `height` pixels in the middle of `to`, with black around it. Each
/// pixel is copied from the nearest one, with no filtering.
void fit_picture(const Picture& from, const Picture& to, int width, int height);

}  // namespace revs
