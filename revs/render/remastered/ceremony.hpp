// The people and signals of a race day in the remastered view: what the start gantry shows, the
// marshal who waves the chequered flag, and the podium.
#pragma once

#include <array>

#include "revs/model/scene.hpp"
#include "revs/render/remastered/course.hpp"
#include "revs/render/remastered/viewport.hpp"

namespace revs::remastered {

/// The gantry's lamps and word for the watched car, as Props::draw() takes them.
int gantry_signals(const Scene& scene);

/// Draws the marshal beside the line, if the flag is out for the watched car.
void draw_chequered_flag(const Viewport& viewport, const Course& course, const Scene& scene);

/// Where the podium stands. Its z points the way that its drivers face.
Transform podium_site(const Course& course);
/// `liveries` are those of the first three, in order. `now` is Scene::milliseconds().
void draw_podium(const Viewport& viewport, const Transform& site,
                 const std::array<int, 3>& liveries, i32 now);

}  // namespace revs::remastered
