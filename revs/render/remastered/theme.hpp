// The look of a circuit: a kind of countryside (countryside.hpp) in a kind of light (lighting.hpp).
// The rest of the remastered view takes its colours from a Theme.
#pragma once

#include "revs/render/remastered/countryside.hpp"
#include "revs/render/remastered/space.hpp"

namespace revs::remastered {

/// The colours of the ground and the skyline are as they look in the light. All others are as they
/// would be in white light, and are lit by in_light() or shade().
struct Theme : Countryside, Lighting {
  Theme(Landscape kind, Daylight choice);

  Weather weather;
  int seed;   // for the clouds, ridges and woods. It does not depend on the light
  Point sun;  // the direction towards it

  /// A colour as it looks under the sky and this share of the sun's full light.
  Rgb in_light(Rgb colour, Fraction sunshine) const;
  /// A colour as it looks on a surface that faces along `normal`.
  Rgb shade(Rgb colour, const Point& normal) const;
};

}  // namespace revs::remastered
