// What the driver sits in, drawn flat over the scene: cowl, instruments, wheel, hands and mirrors.
#pragma once

#include <string_view>
#include "revs/render/remastered/course.hpp"
#include "revs/render/remastered/display_list.hpp"

#include "revs/model/scene.hpp"
#include "revs/render/remastered/theme.hpp"

namespace revs::remastered {

class Cockpit {
 public:
  Cockpit(DisplayList& list, const Picture& picture, const Theme& theme, const SceneCar& own);

  void draw(const CarState& car, bool kilometres) const;
  /// For the view behind to be drawn in.
  Window mirror(Hand hand) const;
  /// Afterwards: rounds its corners.
  void draw_mirror_rim(Hand hand) const;

 private:
  /// Places are in thousandths of the picture's height, with x from the middle.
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
  Place mirror_middle(Hand hand) const;

  DisplayList& list_;
  i32 width_;  // in pixels
  i32 height_;
  const SceneCar& own_;
  Rgb body_;
  Rgb trim_;
};

}  // namespace revs::remastered
