// A circuit's weather, season and countryside: the colours, the light and the kind of landscape
// that the rest of the remastered view builds its scenery from. There are six, one for each
// original track.
#pragma once

#include <array>

#include "revs/model/circuit.hpp"
#include "revs/render/colour.hpp"
#include "revs/render/remastered/space.hpp"

namespace revs::remastered {

enum class Landmark : u8 { kHangars, kSpire, kCoolingTowers, kMill, kWaterTower, kCastle };

struct Theme {
  std::array<Rgb, 4> sky;  // from overhead down to the horizon
  Rgb haze;
  std::array<Rgb, 3> skyline;  // the ridges on the horizon, the furthest first
  Rgb cloud_lit;
  Rgb cloud_shaded;
  std::array<Rgb, 2> lawn;  // the two stripes of the mown grass inside the barriers
  Rgb meadow;               // the grass outside them
  Rgb asphalt;
  std::array<Rgb, 5> leaves;
  Rgb needles;

  Light sunlight;
  Light skylight;   // reaches every surface
  int sun_bearing;  // in degrees
  int sun_height;   // in degrees; it also seeds the theme's clouds, ridges and woods
  int woods;        // in percent of the land
  int pines;        // in percent of the trees
  int hills;        // in percent of the usual height
  Landmark landmark;

  /// The direction towards the sun.
  Point sun() const;
  /// A colour as it looks under the sky and this share of the sun's full light.
  Rgb in_light(Rgb colour, Fraction sunshine) const;
  /// A colour as it looks on a surface that faces along `normal`.
  Rgb shade(Rgb colour, const Point& normal) const;
};

/// An unknown circuit borrows one of the six, chosen by its checksum.
const Theme& theme_of(const Circuit& circuit);

}  // namespace revs::remastered
