// The foreground of the remastered view's cockpit camera: the cowl, instruments, steering wheel,
// hands and mirror housings. They are flat polygons laid over the scene, not part of the car's 3D
// model. Renderer draws the view behind in each mirror's window, between draw() and
// draw_mirror_rim().
#pragma once

#include <string_view>

#include "revs/model/scene.hpp"
#include "revs/render/remastered/course.hpp"
#include "revs/render/remastered/display_list.hpp"
#include "revs/render/remastered/theme.hpp"

namespace revs::remastered {

class Cockpit {
 public:
  Cockpit(DisplayList& list, const Picture& picture, const Theme& theme, const SceneCar& own);

  void draw(const CarState& car, bool kilometres) const;
  /// The pixels of one mirror's glass.
  Window mirror(Side side) const;
  /// Draws a rim over the view in a mirror, which rounds its corners.
  void draw_mirror_rim(Side side) const;

 private:
  /// Every position and length in the cockpit is in thousandths of the picture's height, with x
  /// from the middle and y from the top.
  using Place = ScreenPoint;

  ScreenPoint screen(const Place& place) const;
  void polygon(std::initializer_list<Place> corners, Rgb colour) const;
  void disc(const Place& middle, i32 radius, Rgb colour) const;
  void line(const Place& from, const Place& to, i32 width, Rgb colour) const;
  void rounded_box(const Place& middle, i32 half_width, i32 half_height, i32 corner,
                   Rgb colour) const;
  void text(std::string_view words, const Place& middle, i32 height, Rgb colour) const;

  void draw_cowl() const;
  void draw_rev_counter(Revs revs) const;
  void draw_wheel() const;
  Place mirror_middle(Side side) const;

  DisplayList& list_;
  i32 width_;  // in pixels
  i32 height_;
  const SceneCar& own_;
  Rgb body_;
  Rgb trim_;
};

}  // namespace revs::remastered
