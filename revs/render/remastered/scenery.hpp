// Everything on a circuit that stands still. Renderer builds it once for each circuit, by rule from
// the circuit's own data. Only the road, its kerbs and the signs exist in the game: gravel is grass
// to it, and a car can drive through whatever stands inside the fence.
#pragma once

#include "revs/render/remastered/buildings.hpp"
#include "revs/render/remastered/signs.hpp"
#include "revs/render/remastered/sky.hpp"
#include "revs/render/remastered/woods.hpp"

namespace revs::remastered {

struct Scenery {
  explicit Scenery(const Circuit& circuit);

  /// Changes the light, and moves nothing.
  void set_daylight(Daylight daylight);
  /// `signals` are as Props::draw() takes them.
  void draw(const Viewport& viewport, const Shapes& shapes, int signals);

  u32 checksum;  // the circuit's
  Landscape landscape;
  Theme theme;
  Sky sky;
  Course course;
  Land land;
  Signs signs;
  Props props;
  Woods woods;
};

}  // namespace revs::remastered
