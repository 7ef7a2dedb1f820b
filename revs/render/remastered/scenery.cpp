#include "revs/render/remastered/scenery.hpp"

#include "revs/render/remastered/road.hpp"
#include "revs/render/remastered/sky.hpp"

namespace revs::remastered {

Scenery::Scenery(const Circuit& circuit)
    : checksum(circuit.checksum()),
      landscape(landscape_of(circuit.id())),
      theme(landscape, Daylight::kCircuits),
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
  draw_sky(viewport);
  // A mirror reuses the main view's trees, which are too small there for their lighting to matter.
  if (!viewport.camera().mirrored) woods.turn_to(viewport);
  land.for_each_cell(viewport, [&](int cell, i32 distance) {
    if (!viewport.camera().mirrored) land.draw_cell(viewport, cell, distance);
    woods.draw_cell(viewport, cell, distance);
  });
  draw_road(viewport, course, land);
  props.draw(viewport, signals);
  signs.draw(viewport, shapes);
}

}  // namespace revs::remastered
