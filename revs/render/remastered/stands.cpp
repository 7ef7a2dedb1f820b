// Coordinates are in millimetres, in PropBuilder's space. A pair in braces is an Extent, and a
// number after a colour is a detail size.
#include "revs/render/remastered/stands.hpp"

#include <utility>

#include "revs/render/remastered/paints.hpp"

namespace revs::remastered {
namespace {

constexpr i32 kBay = Bay::kLength;
constexpr i32 kDepth = Bay::kDepth;
constexpr i32 kOverhang = -1200;
/// The front of a building begins this low, to meet the verge on a slope.
constexpr i32 kFrontFooting = -300;

constexpr std::array<Rgb, 10> kShirts = {0xF4F0E6, 0xE8443A, 0x3C7AD8, 0xF8CC3A, 0xF4F0E6,
                                         0x39B080, 0xF08A3A, 0x8FC6EE, 0xE87AA0, 0x6C78B0};

/// From afar a crowd is patches of colour. Nearer, people appear in front of them one at a time,
/// and half of them wear the colour of their patch, so that no bay changes all at once.
void add_crowd(PropBuilder& stand, int seed) {
  constexpr int kRows = 6;
  constexpr int kSeats = 9;
  constexpr int kPatchRows = 2;
  constexpr int kPatchSeats = 3;
  constexpr i32 kSeatWidth = kBay / kSeats;
  constexpr Point kFacing = {-9, 14, 0};
  const auto seat = [](int row, i32 z) { return Point{500 + row * 1850, 2500 + row * 1190, z}; };
  const auto patch_colour = [seed](int row, int column) {
    return kShirts[random_below(kShirts.size(), row / kPatchRows * kSeats + column / kPatchSeats,
                                seed)];
  };
  for (int row = 0; row < kRows; row += kPatchRows) {
    for (int column = 0; column < kSeats; column += kPatchSeats) {
      const i32 from = column * kSeatWidth + random_below(500, seed, row + column);
      const i32 to = from + kPatchSeats * kSeatWidth - 500;
      const Point rise = {1300, 850, 0};
      stand.face(
          {seat(row, from), seat(row, to), seat(row + 1, to) + rise, seat(row + 1, from) + rise},
          kFacing, tone(patch_colour(row, column), 88), 2500);
    }
  }
  for (int person = kRows * kSeats - 1; person >= 0; --person) {
    const int random = random_below(10'000, seed, person + 12);
    if (random % 9 == 0) continue;  // an empty seat
    const int row = person / kSeats;
    const int column = person % kSeats;
    const Point foot = seat(row, 400 + column * kSeatWidth + random % 300);
    const Rgb shirt = random % 2 == 0 ? patch_colour(row, column) : kShirts[random / 2 % 10];
    const i32 size = 110 + random / 45;
    stand.cutout(foot, 400, 1050, kFacing, shirt, size);
    stand.cutout(foot + up(1070), 170, 370, kFacing, random % 3 == 0 ? 0xB9805C : kSkin, size / 2);
  }
}

void add_flag(PropBuilder& builder, const Point& foot, i32 height, Rgb colour) {
  builder.cutout(foot, 70, height, {-1, 0, 0}, kWhite, 300);
  const Point top = foot + up(height);
  builder.sheet(
      {top - up(1300), top + Point{1700, -1150, 1300}, top + Point{1700, -100, 1300}, top}, colour,
      1000);
}

/// A roof of two stripes that slopes up from the back to a fascia at the height `front`.
void add_canopy(PropBuilder& builder, i32 back, i32 front, const std::array<Rgb, 2>& stripes,
                const std::array<Rgb, 2>& fascia) {
  for (const int half : {0, 1}) {
    const PropBuilder::Extent z = {half * kBay / 2, (half + 1) * kBay / 2};
    builder.sheet({{{kOverhang, front, z.from},
                    {kOverhang, front, z.to},
                    {kDepth, back, z.to},
                    {kDepth, back, z.from}}},
                  stripes[half]);
    builder.side(kOverhang, {front - 500, front + 500}, z, -1, fascia[half]);
  }
}

/// Roofs one bay, from the height of its eaves upwards.
void add_roof(PropBuilder& builder, i32 eaves, const Bay& bay,
              const Countryside::Architecture& style) {
  const auto [main, accent] = style.trim;
  const PropBuilder::Extent x = {kOverhang, kDepth};
  const auto add_ceiling = [&, colour = main] {
    builder.face(
        {{{x.from, eaves, 0}, {x.to, eaves, 0}, {x.to, eaves, kBay}, {x.from, eaves, kBay}}},
        up(-1), colour);
  };
  switch (style.roof) {
    case Roof::kStriped:
      add_canopy(builder, eaves, eaves + 1000, style.trim, style.trim);
      return add_flag(builder, {kOverhang, eaves + 1500, 0}, 3100,
                      kBright[random_below(kBright.size(), bay.seed)]);
    case Roof::kBlade:
      return add_canopy(builder, eaves, eaves + 4200, {main, main}, {accent, accent});
    case Roof::kVaults:
      add_ceiling();
      return builder.vault(x, {eaves, eaves + 3400}, {0, kBay}, main, accent);
    case Roof::kGables:
      add_ceiling();
      return builder.gable(x, {eaves, eaves + 4600}, {0, kBay}, main, accent);
    case Roof::kTents:
      add_ceiling();
      builder.lathe({x.middle(), eaves, kBay / 2}, up(1), 4,
                    {{0, 7400, main}, {2400, 2400, accent}, {7500, 0}});
      return builder.side(kOverhang, {eaves - 700, eaves}, {0, kBay}, -1, accent);
    case Roof::kNone:
      for (const i32 z : {0, kBay / 2})
        add_flag(builder, {kDepth, eaves - 2000, z}, 7000, z == 0 ? main : accent);
  }
}

}  // namespace

void add_stand(PropBuilder& stand, const Bay& bay, const Countryside::Architecture& style) {
  const bool is_roofed = style.roof != Roof::kNone;
  constexpr i32 kEaves = 12'500;
  const i32 back_wall = is_roofed ? kEaves : 10'800;
  const PropBuilder::Extent back = {bay.is_first ? 0 : -bay.flare,
                                    bay.is_last ? kBay : kBay + bay.flare};
  // The inside of the back wall, the terrace, the crowd and the roof.
  stand.side(kDepth, {9000, back_wall}, back, -1, 0x59607A);
  stand.face({{{0, 2200, 0}, {0, 2200, kBay}, {kDepth, 9900, back.to}, {kDepth, 9900, back.from}}},
             {-9, 14, 0}, 0x565C7A);
  add_crowd(stand, bay.seed);
  add_roof(stand, kEaves, bay, style);
  if (is_roofed) {
    stand.cutout({1500, 3000, 140}, 150, kEaves - 3000, {-1, 0, 0}, kWhite, 600);
    stand.shadow({kOverhang, kDepth}, kEaves, {0, kBay});
  }

  // The walls, as they are seen from outside.
  stand.side(0, {kFrontFooting, 2400}, {0, kBay}, -1,
             bay.seed / Bay::kStations % 2 == 0 ? style.trim[1] : style.wall);
  for (const auto& [shown, z] : {std::pair{bay.is_first, 0}, std::pair{bay.is_last, kBay}}) {
    if (shown)
      stand.face(
          {{{0, kFrontFooting, z}, {kDepth, bay.footing, z}, {kDepth, 10'600, z}, {0, 2900, z}}},
          {0, 0, z == 0 ? -1 : 1}, style.wall);
  }
  stand.side(kDepth, {bay.footing, back_wall}, back, 1, style.wall);
  stand.hide_behind(kDepth, back_wall, back);
}

void add_garages(PropBuilder& pits, const Bay& bay, const Countryside::Architecture& style,
                 int storeys) {
  const i32 height = 4800 + 3200 * storeys;
  add_roof(pits, height, bay, style);
  pits.side(0, {kFrontFooting, height}, {0, kBay}, -1, style.wall);
  pits.hide_behind(0, height, {0, kBay});
  pits.side(kDepth, {bay.footing, height}, {0, kBay}, 1, style.wall);
  for (const auto& [shown, z] : {std::pair{bay.is_first, 0}, std::pair{bay.is_last, kBay}}) {
    if (shown) pits.end({0, kDepth}, {kFrontFooting, height}, z, z == 0 ? -1 : 1, style.wall);
  }
  if (style.roof == Roof::kNone)
    pits.box({kOverhang, kDepth}, {height, height + 600}, {0, kBay}, style.trim[0]);

  for (const i32 z : {0, kBay / 2}) {
    const PropBuilder::Extent door = {z + 500, z + kBay / 2 - 500};
    const bool is_open = random_below(3, bay.seed, z) != 0;
    pits.side(0, {0, 3500}, door, -1, is_open ? 0x2A3044 : style.trim[1], 2500);
    pits.side(0, {3700, 4400}, door, -1, kBright[random_below(kBright.size(), bay.seed + 1, z)],
              600);
  }
  for (i32 y = 5200; y < height - 2000; y += 3200) {
    pits.side(0, {y, y + 1800}, {300, kBay - 300}, -1, kGlass, 1800);
    if (bay.is_first) pits.end({400, kDepth - 400}, {y, y + 1800}, 0, -1, kGlass, 1800);
  }
}

}  // namespace revs::remastered
