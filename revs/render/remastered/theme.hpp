// A circuit's weather, season and countryside.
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
  std::array<Rgb, 3> skyline;  // the furthest first
  std::array<Rgb, 2> cloud;    // in the sun, and in shade
  std::array<Rgb, 2> lawn;     // its two stripes
  Rgb meadow;
  Rgb asphalt;
  std::array<Rgb, 5> leaves;
  Rgb needles;

  Light sunlight;
  Light skylight;
  int sun_bearing;  // in degrees
  int sun_height;
  int woods;  // in percent of the land
  int pines;  // in percent of the trees
  int hills;  // in percent of the usual height
  Landmark landmark;

  /// Towards it.
  Point sun() const;
  /// With this many 256ths of the sun's full light.
  Rgb in_light(Rgb colour, int sunshine) const;
  /// Of a surface that faces this way.
  Rgb shade(Rgb colour, const Point& normal) const;
};

/// An unknown circuit borrows one, by its checksum.
const Theme& theme_of(const Circuit& circuit);

}  // namespace revs::remastered
