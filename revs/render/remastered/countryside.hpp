// What makes one circuit a different place from another, whatever the light: its ground, trees,
// kerbs and barriers, the style of its stands, and its landmarks. countryside.cpp has one entry for
// each Landscape. The rest of the remastered view places them by rule, so they suit any circuit.
#pragma once

#include <array>

#include "revs/circuit/known_circuits.hpp"
#include "revs/render/remastered/lighting.hpp"

namespace revs::remastered {

/// The shape of the roofs of the stands and the pits.
enum class Roof : u8 { kStriped, kVaults, kTents, kGables, kNone, kBlade };

/// The large models that landmarks.cpp has.
enum class Building : u8 {
  kAirliner,
  kAirship,
  kBalloon,
  kBarn,
  kBeachHuts,
  kBigWheel,
  kCactus,
  kCastle,
  kChalet,
  kChurch,
  kContainers,
  kControlTower,
  kCoolingTower,
  kCrag,
  kCrane,
  kDish,
  kDome,
  kHangar,
  kLighthouse,
  kManor,
  kMarquee,
  kMast,
  kMesa,
  kOastHouse,
  kObelisk,
  kOffices,
  kPylon,
  kShip,
  kSilos,
  kSkiJump,
  kTemple,
  kTowerBlock,
  kViaduct,
  kWindmill,
  kWindTurbine,
};

/// The silhouette that stands on the horizon.
enum class Skyline : u8 {
  kHangars,
  kSpire,
  kCoolingTowers,
  kMill,
  kWaterTower,
  kCastle,
  kCity,
  kMesas,
  kPeaks
};

struct Countryside {
  struct Ground {
    std::array<Rgb, 2> lawn;   // the two stripes inside the barriers
    Rgb meadow;                // outside them
    std::array<Rgb, 3> crops;  // the fields further off
    Rgb run_off;               // the gravel traps
    int hills;                 // in percent of the usual height
  };
  struct Trees {
    std::array<Rgb, 5> leaves;
    Rgb needles;
    int woods;  // in percent of the land
    int pines;  // in percent of the trees
    int girth;  // of the others, in percent of the usual
  };
  struct Trackside {
    Rgb asphalt;
    std::array<Rgb, 2> kerb;     // its stripes, which the walls behind gravel share
    std::array<Rgb, 2> barrier;  // its panels, in turn
    Rgb rail;                    // the line along it, and its posts
    i32 barrier_height;          // in millimetres
  };
  struct Architecture {
    Roof roof;
    Rgb wall;
    std::array<Rgb, 2> trim;
  };
  struct Landmark {
    Building building;
    int percent = 100;  // of its model's size
  };

  Ground ground;
  Trees trees;
  Trackside trackside;
  Architecture architecture;
  std::array<Landmark, 3> at_corners;
  std::array<Landmark, 2> by_the_road;  // these stand in turn all round the lap
  int roadside_gap;                     // between those, in metres
  Skyline horizon;
  Weather usual_weather;
};

const Countryside& countryside_of(Landscape landscape);

}  // namespace revs::remastered
