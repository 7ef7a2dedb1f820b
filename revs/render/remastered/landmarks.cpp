// Coordinates are in tenths of a metre, with the road towards negative x. A pair in braces is an
// Extent, and a triple in a lathe is a Ring. A number after a colour is a detail size.
#include "revs/render/remastered/landmarks.hpp"

#include "revs/render/remastered/paints.hpp"

namespace revs::remastered {
namespace {

using Extent = PropBuilder::Extent;

constexpr Rgb kBrick = 0xB85C40;
constexpr Rgb kTile = 0x7A3C30;
constexpr Rgb kStone = 0xD8CCB0;
constexpr Rgb kSlate = 0x505C74;
constexpr Rgb kTimber = 0x7C5434;
constexpr Rgb kAluminium = 0xD4DAE4;
constexpr Rgb kRock = 0x98989C;
constexpr Point kUp = {0, 1, 0};

Rgb any_bright(int seed, int salt = 0) { return kBright[random_below(5, seed, salt)]; }

/// Puts a band of glass round the four walls of a box, on each storey.
void add_glazing(PropBuilder& b, Extent x, Extent y, Extent z, i32 storey, Rgb glass) {
  for (i32 sill = y.from; sill + storey <= y.to; sill += storey) {
    const Extent band = {sill, sill + storey * 6 / 10};
    b.side(x.from, band, {z.from + 10, z.to - 10}, -1, glass, 15 * storey);
    b.end({x.from + 10, x.to - 10}, band, z.from, -1, glass, 15 * storey);
    b.end({x.from + 10, x.to - 10}, band, z.to, 1, glass, 15 * storey);
  }
}

/// A house with its gable towards the road, and a row of windows on each storey.
void add_house(PropBuilder& b, Extent x, Extent z, i32 eaves, i32 ridge, Rgb wall, Rgb roof) {
  b.walls(x, {0, eaves}, z, wall);
  b.gable(x, {eaves, ridge}, {z.from - 6, z.to + 6}, roof, wall);
  for (i32 sill = 12; sill + 20 < eaves; sill += 34) {
    for (i32 at = z.from + 12; at + 20 < z.to; at += 30)
      b.side(x.from, {sill, sill + 17}, {at, at + 14}, -1, kNavy, 700);
    for (i32 at = x.from + 14; at + 20 < x.to; at += 34) {
      b.end({at, at + 14}, {sill, sill + 17}, z.from, -1, kNavy, 700);
      b.end({at, at + 14}, {sill, sill + 17}, z.to, 1, kNavy, 700);
    }
  }
  b.next_part();
}

/// Blades or sails round a hub, in a plane that is half turned towards the road.
void add_rotor(PropBuilder& b, const Point& hub, int blades, i32 length, i32 root, i32 tip,
               int seed) {
  const Point level = heading(-kTurn / 8);
  for (int blade = 0; blade < blades; ++blade) {
    const int angle = blade * kTurn / blades + kTurn / 10 + random_below(kTurn / 12, seed);
    const Point out = times(level, sine(angle)) + up(cosine(angle));
    const Point aside = times(level, cosine(angle)) - up(sine(angle));
    const Point end = hub + times(out, length);
    b.sheet({hub, hub + times(out, length / 6) + times(aside, root), end + times(aside, tip), end},
            kWhite);
  }
}

// ---- The airfield

void airliner(PropBuilder& b, int seed) {
  const Rgb livery = any_bright(seed);
  for (const int side : {-1, 1}) {
    b.strut({side * 45, 0, -30}, {side * 45, 36, -30}, 4, kNavy);
    b.sheet(
        {{{side * 20, 34, -55}, {side * 20, 34, 20}, {side * 190, 58, 20}, {side * 190, 58, -10}}},
        kAluminium);
    b.lathe({side * 70, 38, -85}, {0, 0, 1}, 6, {{0, 0, kNavy}, {8, 11, livery}, {70, 9}});
    b.next_part();
  }
  b.lathe({0, 50, -170}, {0, 0, 1}, 8,
          {{0, 0, kNavy},
           {16, 14, kWhite},
           {50, 24, livery},
           {80, 24, kWhite},
           {220, 24, kWhite},
           {340, 5}});
  b.sheet({{{0, 66, 90}, {0, 56, 170}, {0, 150, 180}, {0, 150, 150}}}, livery);
  b.sheet({{{-70, 62, 165}, {0, 58, 125}, {70, 62, 165}, {0, 58, 172}}}, kAluminium);
}

void airship(PropBuilder& b, int /*seed*/) {
  b.lathe({0, 0, -200}, kUp, 4, {{0, 30, kRed}, {150, 16, kWhite}, {300, 4}});
  b.next_part();
  b.sheet({{{0, 300, 230}, {0, 400, 390}, {0, 300, 420}, {0, 200, 390}}}, kRed);
  b.lathe({0, 300, -200}, {0, 0, 1}, 10,
          {{0, 0, kRed},
           {40, 48, kAluminium},
           {130, 80, kAluminium},
           {240, 86, kBlue},
           {290, 86, kAluminium},
           {420, 66, kAluminium},
           {600, 0}});
  b.box({-14, 14}, {196, 220}, {-60, 50}, kNavy);
}

void control_tower(PropBuilder& b, int /*seed*/) {
  b.box({-80, 80}, {0, 80}, {-130, 130}, kWhite);
  add_glazing(b, {-80, 80}, {14, 90}, {-130, 130}, 36, kGlass);
  b.next_part();
  b.lathe(up(80), kUp, 8,
          {{0, 42, kRed},
           {45, 40, kWhite},
           {90, 38, kRed},
           {135, 36, kWhite},
           {180, 34, kWhite},
           {200, 62, kGlass},
           {245, 76, kWhite},
           {256, 80, kRed},
           {275, 6, kWhite},
           {350, 1}});
}

void hangar(PropBuilder& b, int seed) {
  const Extent x = {-150, 150};
  const Extent z = {-170, 170};
  b.walls(x, {0, 70}, z, 0xA8B4BC);
  b.vault(x, {70, 170}, z, random_below(2, seed) == 0 ? 0x6C8878 : 0x8898B0, 0xC4CCD0);
  b.side(x.from, {0, 95}, {-120, 120}, -1, kNavy);
  b.side(x.from, {100, 116}, {-120, 120}, -1, kYellow, 1200);
}

// ---- Villages and farms

void barn(PropBuilder& b, int /*seed*/) {
  b.walls({-130, 130}, {0, 80}, {-90, 90}, 0xB03830);
  b.vault({-130, 130}, {80, 165}, {-96, 96}, kSlate, 0xB03830);
  b.side(-130, {0, 74}, {-42, 42}, -1, kWhite);
  b.side(-130, {0, 66}, {-34, 34}, -1, 0x582420);
  b.side(-130, {100, 126}, {-13, 13}, -1, kWhite, 1500);
}

void chalet(PropBuilder& b, int /*seed*/) {
  b.walls({-70, 70}, {0, 36}, {-70, 70}, kWhite);
  b.gable({-70, 70}, {36, 165}, {-96, 96}, 0x4C3428, 0xB07C44);
  b.side(-70, {44, 54}, {-76, 76}, -1, kRed, 900);
  for (const i32 z : {-42, -8, 26}) b.side(-70, {60, 82}, {z, z + 16}, -1, kWhite, 900);
}

void church(PropBuilder& b, int /*seed*/) {
  add_house(b, {-20, 200}, {-55, 55}, 90, 160, kStone, kSlate);
  b.lathe({-70, 0, 0}, kUp, 4,
          {{0, 66, kStone}, {220, 62, kWhite}, {232, 68, kSlate}, {260, 40, kSlate}, {480, 0}});
  b.side(-116, {160, 200}, {-18, 18}, -1, kNavy, 2000);
}

void manor(PropBuilder& b, int /*seed*/) {
  for (const i32 z : {-200, -55, 90})
    add_house(b, {z == -55 ? -50 : -100, 100}, {z, z + 110}, 140, 220, z == -55 ? kBrick : kWhite,
              kTile);
  for (const i32 z : {-72, 72}) {
    b.lathe({0, 0, z}, kUp, 6,
            {{0, 26, kBrick}, {250, 26, 0x58A890}, {275, 22, 0x58A890}, {320, 0}});
    b.next_part();
  }
}

void oast_house(PropBuilder& b, int /*seed*/) {
  add_house(b, {0, 120}, {-50, 50}, 70, 120, kWhite, kTile);
  for (const i32 z : {-48, 48}) {
    b.lathe({-44, 0, z}, kUp, 8,
            {{0, 42, kBrick},
             {95, 42, kTile},
             {96, 47, kTile},
             {205, 10, kWhite},
             {240, 10, kWhite},
             {252, 0}});
    b.next_part();
  }
}

void silos(PropBuilder& b, int /*seed*/) {
  for (const i32 z : {-110, 0, 110}) {
    b.lathe({0, 0, z}, kUp, 8,
            {{0, 52, kAluminium},
             {190, 52, kGreen},
             {215, 52, kAluminium},
             {280, 52, kSlate},
             {320, 0}});
    b.next_part();
  }
  b.box({-14, 14}, {320, 346}, {-130, 190}, kRed);
  b.strut({0, 0, 180}, {0, 320, 180}, 10, kRed);
}

void viaduct(PropBuilder& b, int /*seed*/) {
  constexpr i32 kSpan = 130;
  for (i32 z = -5 * kSpan / 2; z <= 5 * kSpan / 2; z += kSpan) {
    b.walls({-25, 25}, {0, 190}, {z - 18, z + 18}, kBrick);
    for (const int side : {-1, 1}) {
      b.face({{{side * 25, 190, z - 18},
               {side * 25, 190, z + 18},
               {side * 25, 245, z + kSpan / 2},
               {side * 25, 245, z - kSpan / 2}}},
             {side, 0, 0}, kBrick);
    }
    b.box({-25, 25}, {245, 280}, {z - kSpan / 2, z + kSpan / 2}, kBrick);
    b.box({-16, 16}, {280, 318}, {z - 58, z + 58}, z < -2 * kSpan ? kNavy : kGreen);  // a train
    b.side(-16, {298, 310}, {z - 50, z + 50}, -1, kYellow, 1000);
    b.next_part();
  }
}

void windmill(PropBuilder& b, int seed) {
  b.lathe({}, kUp, 8,
          {{0, 74, 0x383844},
           {80, 62, kWhite},
           {88, 80, 0x383844},
           {90, 60, 0x383844},
           {230, 38, kWhite},
           {262, 36, kWhite},
           {290, 0}});
  b.next_part();
  add_rotor(b, {-42, 250, -42}, 4, 190, 40, 44, seed);
}

// ---- Parks and fairs

void balloon(PropBuilder& b, int seed) {
  const Point basket = up(150 + random_below(200, seed));
  const Rgb colour = any_bright(seed, 1);
  b.lathe(basket, kUp, 4, {{0, 0, kTimber}, {1, 13, kTimber}, {16, 14}});
  b.lathe(basket, kUp, 8,
          {{30, 0, kNavy},
           {31, 16, colour},
           {85, 66, kWhite},
           {130, 90, colour},
           {170, 90, kYellow},
           {210, 60, colour},
           {228, 0}});
}

void big_wheel(PropBuilder& b, int /*seed*/) {
  constexpr int kCars = 12;
  const Point hub = up(260);
  const Point level = heading(-kTurn / 8);
  const auto rim = [&](int car) {
    return hub +
           times(times(level, sine(car * kTurn / kCars)) + up(cosine(car * kTurn / kCars)), 220);
  };
  for (int car = 0; car < kCars; ++car) {
    b.strut(hub, rim(car), 3, kWhite, 900);
    b.strut(rim(car), rim(car + 1), 6, kRed);
  }
  for (const i32 foot : {-110, 110}) b.strut(times(level, foot), hub, 9, kWhite);
  for (int car = 0; car < kCars; ++car)
    b.lathe(rim(car) - up(36), kUp, 4, {{0, 16, kBright[car % 5]}, {26, 26, kWhite}, {40, 0}});
}

void marquee(PropBuilder& b, int seed) {
  const Rgb colour = any_bright(seed);
  b.lathe({}, kUp, 8,
          {{0, 100, kWhite},
           {38, 100, colour},
           {50, 108, kWhite},
           {76, 66, colour},
           {108, 32, kWhite},
           {160, 2, kNavy},
           {195, 1}});
  b.sheet({{{0, 175, 0}, {0, 195, 0}, {20, 185, 30}, {20, 185, 30}}}, colour, 1500);
}

void obelisk(PropBuilder& b, int /*seed*/) {
  b.lathe({}, kUp, 4,
          {{0, 90, kStone},
           {30, 90, kStone},
           {31, 56, kWhite},
           {90, 56, kStone},
           {91, 40, kStone},
           {430, 24, kYellow},
           {480, 0}});
}

void temple(PropBuilder& b, int /*seed*/) {
  b.box({-120, 120}, {0, 30}, {-130, 130}, kStone);
  b.next_part();
  b.walls({-70, 100}, {30, 160}, {-80, 80}, 0x8C8474);
  for (const i32 x : {100, 0, -100}) {
    for (i32 z = -108; z <= 108; z += x == -100 ? 54 : 216)
      b.walls({x - 9, x + 9}, {30, 160}, {z - 9, z + 9}, kWhite);
  }
  b.next_part();
  b.box({-116, 116}, {160, 180}, {-124, 124}, kWhite);
  b.gable({-116, 116}, {180, 240}, {-130, 130}, 0x58A890, kStone);
}

// ---- Industry

void containers(PropBuilder& b, int seed) {
  for (const i32 x : {-50, 10}) {
    const int stacked = 2 + random_below(4, seed, x);
    for (int level = 0; level < stacked; ++level)
      b.walls({x, x + 44}, {36 * level, 36 * level + 35}, {-90, 90}, any_bright(seed, x + level));
    b.next_part();
  }
}

void cooling_tower(PropBuilder& b, int /*seed*/) {
  b.lathe({}, kUp, 12,
          {{0, 200, kSlate},
           {24, 192, kConcrete},
           {170, 140, kConcrete},
           {310, 112, kConcrete},
           {400, 114, kRed},
           {425, 118, kConcrete},
           {450, 122}});
  b.next_part();
  b.lathe(up(450), {1, 4, 1}, 8,
          {{0, 90, 0xFFFFFF}, {70, 140, 0xFFFFFF}, {150, 120, 0xFFFFFF}, {210, 0}});  // steam
}

void crane(PropBuilder& b, int seed) {
  const Rgb colour = random_below(2, seed) == 0 ? kOrange : kBlue;
  for (const i32 x : {-60, 60}) {
    for (const i32 z : {-50, 50}) b.strut({x, 0, z}, {x, 260, z}, 7, colour);
    b.strut({x, 110, -50}, {x, 110, 50}, 6, colour);
  }
  b.box({-260, 130}, {260, 286}, {-24, 24}, colour);
  b.box({20, 110}, {286, 325}, {-30, 30}, kWhite);
  b.strut({-40, 286, 0}, {-40, 400, 0}, 6, colour);
  b.strut({-40, 400, 0}, {-250, 286, 0}, 3, kWhite, 900);
}

void dish(PropBuilder& b, int /*seed*/) {
  b.lathe({}, kUp, 6, {{0, 80, kConcrete}, {170, 26}});
  b.next_part();
  const Point axis = {-5, 6, -3};
  b.lathe(
      up(170), axis, 12,
      {{0, 0, kAluminium}, {26, 110, kAluminium}, {80, 200, kWhite}, {30, 110, 0xFFFFFF}, {6, 0}});
  b.strut(up(176), up(170) + times(direction_of(axis), 190), 4, kRed);
}

void mast(PropBuilder& b, int /*seed*/) {
  b.lathe({}, kUp, 8,
          {{0, 46, kConcrete},
           {330, 22, kConcrete},
           {360, 80, kGlass},
           {395, 84, kWhite},
           {415, 50, kRed},
           {430, 12, kWhite},
           {520, 8, kRed},
           {610, 4, kWhite},
           {700, 1}});
}

void pylon(PropBuilder& b, int /*seed*/) {
  for (const i32 x : {-1, 1}) {
    for (const i32 z : {-1, 1}) b.strut({x * 42, 0, z * 42}, up(380), 3, kSlate);
  }
  for (const i32 y : {210, 270, 325})
    b.sheet({{{-(460 - y) / 3, y, 0}, {0, y + 18, 0}, {(460 - y) / 3, y, 0}, {0, y - 2, 0}}},
            kSlate);
}

void wind_turbine(PropBuilder& b, int seed) {
  b.lathe({}, kUp, 5, {{0, 15, kWhite}, {360, 8}});
  add_rotor(b, {-12, 360, -12}, 3, 190, 22, 4, seed);
}

// ---- Towns and coasts

void beach_huts(PropBuilder& b, int seed) {
  for (i32 z = -130; z < 130; z += 66) {
    const Rgb colour = any_bright(seed, z);
    b.walls({-30, 30}, {0, 55}, {z, z + 54}, colour);
    b.gable({-30, 30}, {55, 85}, {z - 4, z + 58}, kWhite, colour);
    b.side(-30, {0, 42}, {z + 16, z + 38}, -1, kWhite, 1500);
    b.next_part();
  }
}

void dome(PropBuilder& b, int /*seed*/) {
  b.walls({-140, 140}, {0, 150}, {-170, 170}, kStone);
  add_glazing(b, {-140, 140}, {30, 150}, {-170, 170}, 60, kSlate);
  b.next_part();
  b.lathe(up(150), kUp, 10,
          {{0, 112, kWhite},
           {90, 112, 0x58A890},
           {160, 100, 0x58A890},
           {215, 62, 0x58A890},
           {240, 18, kYellow},
           {280, 16, kYellow},
           {340, 0}});
}

void lighthouse(PropBuilder& b, int /*seed*/) {
  b.lathe({}, kUp, 8,
          {{0, 62, kWhite},
           {80, 55, kRed},
           {160, 48, kWhite},
           {240, 41, kRed},
           {320, 34, kNavy},
           {335, 54, kNavy},
           {336, 28, 0xFFF090},
           {380, 28, kRed},
           {382, 38, kRed},
           {420, 0}});
}

void offices(PropBuilder& b, int seed) {
  constexpr std::array<Rgb, 4> kWalls = {kBrick, kStone, 0xE8B890, 0xC8D0DC};
  const i32 height = 150 + 50 * random_below(3, seed);
  b.box({-90, 90}, {0, height}, {-130, 130}, kWalls[random_below(kWalls.size(), seed, 1)]);
  add_glazing(b, {-90, 90}, {50, height}, {-130, 130}, 50, kSlate);
  b.side(-90, {0, 34}, {-120, 120}, -1, any_bright(seed, 2), 2500);
}

void ship(PropBuilder& b, int /*seed*/) {
  b.lathe({0, 30, -330}, {0, 0, 1}, 4,
          {{0, 0, kNavy}, {120, 84, kNavy}, {600, 84, kNavy}, {660, 50, kNavy}, {661, 0}});
  b.next_part();
  b.walls({-50, 50}, {90, 170}, {-150, 230}, kWhite);
  add_glazing(b, {-50, 50}, {104, 184}, {-150, 230}, 36, kGlass);
  for (const i32 z : {-50, 110}) {
    b.next_part();
    b.lathe({0, 170, z}, kUp, 6, {{0, 32, kRed}, {80, 30, kNavy}, {100, 30}});
  }
}

void tower_block(PropBuilder& b, int seed) {
  constexpr std::array<Rgb, 3> kWalls = {kWhite, 0x8CA8C8, 0x586884};
  const i32 height = 330 + 80 * random_below(5, seed);
  b.walls({-95, 95}, {0, height}, {-95, 95}, kWalls[random_below(kWalls.size(), seed, 1)]);
  add_glazing(b, {-95, 95}, {40, height}, {-95, 95}, 80,
              random_below(3, seed, 2) == 0 ? 0xF0D080 : kGlass);
}

// ---- Wild country

void cactus(PropBuilder& b, int seed) {
  constexpr Rgb kCactus = 0x4C9850;
  b.lathe({}, kUp, 5, {{0, 10, kCactus}, {120, 10, kCactus}, {130, 0}});
  for (const int side : {-1, 1}) {
    const Point elbow = {side * 24, 45 + random_below(30, seed, side), side * 18};
    b.strut(up(elbow.y), elbow, 6, kCactus);
    b.lathe(elbow - up(6), kUp, 4, {{0, 9, kCactus}, {42, 9, kCactus}, {50, 0}});
  }
}

void castle(PropBuilder& b, int /*seed*/) {
  b.lathe({}, kUp, 7, {{0, 250, kRock}, {90, 200, kRock}, {150, 180, kStone}, {230, 176}});
  b.next_part();
  b.lathe(up(230), kUp, 8,
          {{0, 66, kStone}, {170, 62, kStone}, {180, 76, kStone}, {205, 76, kRed}, {310, 0}});
  for (const i32 x : {-115, 115}) {
    for (const i32 z : {-115, 115}) {
      b.next_part();
      b.lathe({x, 140, z}, kUp, 6, {{0, 36, kStone}, {150, 34, kRed}, {152, 44, kRed}, {230, 0}});
    }
  }
}

void crag(PropBuilder& b, int seed) {
  for (const i32 z : {-50, 45}) {
    const i32 height = 130 + random_below(130, seed, z);
    b.lathe(
        {z / 3, -10, z}, {z / 40, 9, 1}, 5,
        {{0, 85, kRock}, {height / 2, 62, 0xB0B0B4}, {height * 5 / 6, 36, 0xD0D0D4}, {height, 0}});
    b.next_part();
  }
}

void mesa(PropBuilder& b, int /*seed*/) {
  b.lathe({}, kUp, 7,
          {{0, 330, 0xD08850},
           {120, 210, 0xB85838},
           {200, 200, 0xE0A070},
           {230, 198, 0xB85838},
           {350, 185, 0xD08850},
           {355, 0}});
}

void ski_jump(PropBuilder& b, int /*seed*/) {
  constexpr std::array<ScreenPoint, 4> kSlope = {{{-260, 110}, {-130, 120}, {30, 230}, {200, 420}}};
  b.lathe({0, 0, 200}, kUp, 4, {{0, 44, kConcrete}, {420, 36, kGlass}, {470, 60, kRed}, {490, 0}});
  for (std::size_t i = 0; i + 1 < kSlope.size(); ++i) {
    const Point low = {0, kSlope[i].y, kSlope[i].x};
    const Point high = {0, kSlope[i + 1].y, kSlope[i + 1].x};
    b.strut({0, 0, low.z}, low, 10, kConcrete);
    b.strut(low, high, 22, kRed);
  }
}

}  // namespace

LandmarkModel model_of(Building building) {
  // These are in the order of Building.
  static constexpr std::array<LandmarkModel, 35> kModels = {{
      {airliner, 190},      {airship, 220},   {balloon, 70},      {barn, 160},
      {beach_huts, 110},    {big_wheel, 190}, {cactus, 40},       {castle, 250},
      {chalet, 110},        {church, 170},    {containers, 110},  {control_tower, 150},
      {cooling_tower, 200}, {crag, 120},      {crane, 110},       {dish, 170},
      {dome, 220},          {hangar, 225},    {lighthouse, 70},   {manor, 220},
      {marquee, 110},       {mast, 70},       {mesa, 330},        {oast_house, 120},
      {obelisk, 90},        {offices, 140},   {pylon, 60},        {ship, 240},
      {silos, 150},         {ski_jump, 200},  {temple, 175},      {tower_block, 130},
      {viaduct, 240},       {windmill, 110},  {wind_turbine, 50},
  }};
  static_assert(kModels.size() == static_cast<std::size_t>(Building::kWindTurbine) + 1);
  return kModels[static_cast<std::size_t>(building)];
}

}  // namespace revs::remastered
