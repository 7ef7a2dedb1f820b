// All of a circuit that stands still. It is made once, from the circuit's own data.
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
        props(build_circuit(course, theme)),
        woods(course, land, props, theme),
        signs(circuit, course) {}

  void draw(const Stage& stage, const Shapes& shapes, Timing::Lights lights) {
    draw_sky(stage);
    if (!stage.lens().mirrored) woods.face(stage);  // too small there for their light to matter
    land.for_each_cell(stage, [&](int cell, i32 distance) {
      if (!stage.lens().mirrored) land.draw_cell(stage, cell, distance);
      woods.draw_cell(stage, cell, distance);
    });
    draw_road(stage, course, land);
    props.draw(stage, lights);
    signs.draw(stage, shapes);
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
