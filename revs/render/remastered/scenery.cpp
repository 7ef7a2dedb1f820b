#include "revs/render/remastered/scenery.hpp"

#include "revs/render/remastered/road.hpp"

namespace revs::remastered {

Scenery::Scenery(const Circuit& circuit)
    : checksum(circuit.checksum()),
      landscape(landscape_of(circuit.id())),
      theme(landscape, Daylight::kCircuits),
      sky(theme),
      course(circuit),
      land(course, theme.ground.hills),
      signs(circuit, course) {
  SiteMap sites(course);
  props = place_buildings(course, land, theme, sites);
  props.light(theme, course);
  woods.plant(course, land, sites, theme);
}

void Scenery::set_daylight(Daylight daylight) {
  if (weather_for(daylight, theme.usual_weather) == theme.weather) return;
  theme = Theme(landscape, daylight);
  props.light(theme, course);
}

void Scenery::draw(const Viewport& viewport, const Shapes& shapes, int signals) {
  DisplayList& list = viewport.list();
  const bool is_mirror = viewport.camera().mirrored;
  // A mirror reuses the main view's trees, which are too small there for their lighting to matter.
  // It has too little in it to be worth finding what is hidden.
  i32 verges_from = INT32_MAX / 2;
  if (!is_mirror) {
    woods.turn_to(viewport);
    verges_from = cover_with_road(viewport, course);
    props.cover(viewport);
    land.for_each_cell(viewport, std::min(viewport.far() * 2 / 3, Occlusion::kFurthest),
                       [&](int cell, i32) { woods.cover_with_cell(viewport, cell); });
    list.occlusion().finish();
  }
  sky.draw(viewport);
  land.for_each_cell(viewport, viewport.far(), [&](int cell, i32 distance) {
    if (!is_mirror) {
      list.set_floor(verges_from);
      land.draw_cell(viewport, cell, distance);
      list.clear_floor();
    }
    woods.draw_cell(viewport, cell, distance);
  });
  draw_road(viewport, course, land);
  props.draw(viewport, signals);
  signs.draw(viewport, shapes);
}

}  // namespace revs::remastered
