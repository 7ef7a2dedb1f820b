// Makes a building out of boxes, roofs and round towers, for Props (props.hpp) to keep. There is no
// depth buffer, so a building is split into parts that are sorted by distance. The faces within a
// part are painted in the order that they were added, if they are turned towards the eye.
#pragma once

#include <initializer_list>
#include <string_view>

#include "revs/render/remastered/props.hpp"

namespace revs::remastered {

/// Coordinates are in the building's own space, which the constructor's transform places in the
/// world. Beside the road, x is away from the road, y is up and z is along the road. A `size` is a
/// face's detail size (Props::Face), which is always in millimetres.
class PropBuilder {
 public:
  static constexpr i32 kAlways = Props::Face::kAlways;

  /// A range along one axis.
  struct Extent {
    i32 from;
    i32 to;

    i32 middle() const { return (from + to) / 2; }
  };

  /// One circle of a round shape. The colour is that of the band from it to the next.
  struct Ring {
    i32 along;
    i32 radius;
    Rgb colour = 0;
  };

  explicit PropBuilder(const Transform& transform) : transform_(transform) {
    constexpr std::size_t kUsualFaces = 160;
    drafts_.reserve(kUsualFaces);
  }

  void face(const std::array<Point, 4>& corners, const Point& outwards, Rgb colour,
            i32 size = kAlways);
  /// A face that is seen from both sides.
  void sheet(const std::array<Point, 4>& corners, Rgb colour, i32 size = kAlways);
  /// These add an upright face: a side at one x, or an end at one z. `facing` is 1 if the face is
  /// seen from greater x or z, and -1 if from less.
  void side(i32 x, Extent y, Extent z, int facing, Rgb colour, i32 size = kAlways);
  void end(Extent x, Extent y, i32 z, int facing, Rgb colour, i32 size = kAlways);
  /// The four upright faces of a box.
  void walls(Extent x, Extent y, Extent z, Rgb colour, i32 size = kAlways);
  void box(Extent x, Extent y, Extent z, Rgb colour, i32 size = kAlways);
  /// A pitched roof whose ridge runs along x, with a wall under each end.
  void gable(Extent x, Extent y, Extent z, Rgb roof, Rgb wall);
  /// The same, but arched.
  void vault(Extent x, Extent y, Extent z, Rgb roof, Rgb wall);
  /// A shape that is round about an axis, such as a tower or an airship. `axis` need not be any
  /// particular length.
  void lathe(const Point& start, const Point& axis, int sides, std::initializer_list<Ring> rings);
  /// A thin bar between two points.
  void strut(const Point& from, const Point& to, i32 half_width, Rgb colour, i32 size = kAlways);
  /// A rectangle that always faces the camera, and is seen only from the side `outwards`. Its
  /// half width and height are in millimetres.
  void cutout(const Point& foot, i32 half_width, i32 height, const Point& outwards, Rgb colour,
              i32 size);
  /// Adds upright text, which reads the right way round from the direction `outwards`.
  void text(std::string_view words, const Point& middle, const Point& outwards, i32 height,
            Rgb colour);

  /// The faces that follow are shown only with this signal.
  void show_with(Signal signal) { signal_ = signal; }
  /// Gives the present part the shadow that a flat roof of this extent and height would cast.
  void shadow(Extent x, i32 height, Extent z);
  /// Says that the present part has a wall which nothing can be seen through or under.
  void hide_behind(i32 x, i32 height, Extent z);
  /// Ends one part, and begins the next.
  void next_part();

  std::vector<Props::Prop> take();

 private:
  struct Draft {
    std::array<Point, 4> corners;  // in the world
    Props::Face face;
  };

  Draft& add_draft(const Point& outwards, Rgb colour, i32 size);
  /// Draws a roof whose profile across z is given as shares of its width and height.
  void extrude(Extent x, Extent y, Extent z, Span<const ScreenPoint> profile, Rgb roof, Rgb wall);

  Transform transform_;
  Signal signal_ = Signal::kAlways;
  std::vector<Draft> drafts_;  // of the present part
  Point outwards_;             // of the last draft, with the normal that it gave
  Props::Packed normal_{};
  std::optional<Props::Canopy> canopy_;
  std::optional<std::array<Point, 2>> wall_top_;
  std::vector<Props::Prop> parts_;
};

}  // namespace revs::remastered
