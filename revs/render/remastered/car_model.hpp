// The 3D model of a Formula 3 car of the mid-eighties, 3.8 m long and 1.62 m wide, in three levels
// of detail. It is built in code, and cars.hpp draws it. Coordinates are in millimetres from the
// ground under the middle of the car: x to its right, y up, and z forwards.
//
// There is no depth buffer, so the model is split into parts that can be sorted. Each part lies in
// one cell of a grid that has two decks and five columns.
#pragma once

#include <optional>
#include <vector>

#include "revs/render/remastered/mesh.hpp"

namespace revs::remastered {

/// What a face is made of. The first four take their colours from the driver's Livery.
enum Material : u8 {
  kBody,
  kTrim,
  kWings,
  kHelmet,
  kCarbon,
  kAlloy,
  kVisor,
  kTread,
  kSidewall,
  kRim,
  kSpoke,
  kLamp,
  kRoundel,  // the white disc behind the car's number
  kMaterials
};

struct CarPart {
  /// A sprung part rolls and pitches with the body. A wheel stays level, and a front wheel steers.
  enum class Mounting : u8 { kSprung, kRearWheel, kFrontWheel };

  Mesh mesh;
  /// The part's cell. Parts are painted from far to near: by deck, then by column, then along the
  /// car.
  bool upper_deck = false;
  int column = 0;  // from -2, the left wheels, to 2
  i32 back = 0;    // its extent in z
  i32 front = 0;

  i32 size = 0;    // its thickness, for judging whether it is big enough to draw
  Point middle{};  // of a sphere that holds it, however it is steered or sprung
  i32 radius = 0;

  Mounting mounting = Mounting::kSprung;
  Point hub{};         // the origin of a wheel's mesh
  bool spins = false;  // spokes do; a tyre does not, as its facets would shimmer
  /// Where the car's number is painted, if it is on this part: x along the text, y up it, and z
  /// into the surface.
  std::optional<Transform> number{};
};

using CarModel = std::vector<CarPart>;

enum CarDetail : u8 { kNearCar, kMiddleCar, kFarCar };
CarModel make_car_model(CarDetail detail);

// The boundaries between the decks, between columns 0 and 1, and between columns 1 and 2.
constexpr i32 kDeckHeight = 580;
constexpr i32 kTubHalfWidth = 310;
constexpr i32 kInsideWheels = 590;

constexpr i32 kWheelTrack = 680;  // from the centre line to the middle of a tyre
constexpr i32 kFrontAxle = 1200;  // this and the next two are values of z
constexpr i32 kRearAxle = -1020;
constexpr i32 kRearWingPlace = -1650;
constexpr i32 kTyreRadius = 280;

}  // namespace revs::remastered
