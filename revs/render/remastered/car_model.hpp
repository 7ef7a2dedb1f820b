// A Formula 3 car of the mid-eighties, 3.8 m long and 1.62 m wide, in three levels of detail.
// x is to its right, and z forwards from the middle of its floor.
#pragma once

#include <optional>
#include <vector>

#include "revs/render/remastered/mesh.hpp"

namespace revs::remastered {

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
  kRoundel,
  kMaterials
};

struct CarPart {
  enum class Mounting : u8 { kSprung, kRearWheel, kFrontWheel };

  Mesh mesh;
  /// Parts are painted far to near: by deck, then by column, then along the car.
  bool upper_deck = false;
  int column = 0;  // from -2, the left wheels, to 2
  i32 back = 0;
  i32 front = 0;

  i32 size = 0;  // for whether it would show

  Mounting mounting = Mounting::kSprung;
  Point hub{};         // a wheel's mesh is about this
  bool spins = false;  // the tyre itself does not, as its facets would shimmer
  /// Where the car's number goes: x along it, y up it, and z into it.
  std::optional<Basis> number{};
};

using CarModel = std::vector<CarPart>;

enum CarDetail : u8 { kNearCar, kMiddleCar, kFarCar };
CarModel make_car_model(CarDetail detail);

// Where the decks and columns divide.
constexpr i32 kDeckHeight = 580;
constexpr i32 kTubHalfWidth = 310;
constexpr i32 kInsideWheels = 590;

constexpr i32 kWheelTrack = 680;  // from the middle
constexpr i32 kFrontAxle = 1200;
constexpr i32 kRearAxle = -1020;
constexpr i32 kRearWingPlace = -1650;
constexpr i32 kTyreRadius = 280;

}  // namespace revs::remastered
