// Everything on a circuit that stands still. Renderer builds it once for each circuit, by rule from
// the circuit's own data. Only the road, its kerbs and the signs exist in the game: gravel is grass
// to it, and a car can drive through whatever stands inside the fence.
#pragma once

#include "revs/render/remastered/buildings.hpp"
#include "revs/render/remastered/road.hpp"
#include "revs/render/remastered/signs.hpp"
#include "revs/render/remastered/sky.hpp"
#include "revs/render/remastered/woods.hpp"

namespace revs::remastered {

struct Scenery {
  explicit Scenery(const Circuit& circuit)
      : checksum(circuit.checksum()),
        theme(theme_of(circuit)),
        course(circuit),
        land(course, theme),
        props(place_buildings(course, theme)),
        woods(course, land, props, theme),
        signs(circuit, course) {}

  void draw(const Viewport& viewport, const Shapes& shapes, Timing::Lights lights) {
    draw_sky(viewport);
    // A mirror reuses the main view's trees, which are too small there for their lighting to
    // matter.
    if (!viewport.camera().mirrored) woods.turn_to(viewport);
    land.for_each_cell(viewport, [&](int cell, i32 distance) {
      if (!viewport.camera().mirrored) land.draw_cell(viewport, cell, distance);
      woods.draw_cell(viewport, cell, distance);
    });
    draw_road(viewport, course, land);
    props.draw(viewport, lights);
    signs.draw(viewport, shapes);
  }

  u32 checksum;  // the circuit's
  const Theme& theme;
  Course course;
  Land land;
  Props props;
  Woods woods;
  Signs signs;
};

}  // namespace revs::remastered
