#include "revs/render/remastered/buildings.hpp"

#include <array>

#include "revs/render/stroke_font.hpp"

namespace revs::remastered {
namespace {

/// Buildings beside the road are made in bays of this length, about 9 m, so that they can follow a
/// bend.
constexpr int kBayStations = 4;
constexpr i32 kBay = kBayStations * Station::kSpacing;

/// Walls begin this low, to meet ground that falls away.
constexpr i32 kFootings = -300;

constexpr Rgb kWhite = 0xF6F3EA;
constexpr Rgb kNavy = 0x22283A;
constexpr Rgb kRed = 0xE23A34;
constexpr Rgb kBlue = 0x1F5FC4;
constexpr Rgb kGreen = 0x17936A;
constexpr Rgb kYellow = 0xF8C62A;
constexpr Rgb kConcrete = 0xDCD8D0;
constexpr Rgb kGlass = 0x3F78A8;
constexpr std::array<Rgb, 6> kBright = {kRed, kBlue, kGreen, kYellow, 0xF07C22, kWhite};
constexpr std::array<Rgb, 10> kShirts = {0xF4F0E6, 0xE8443A, 0x3C7AD8, 0xF8CC3A, 0xF4F0E6,
                                         0x39B080, 0xF08A3A, 0x8FC6EE, 0xE87AA0, 0x2C3350};

struct Advert {
  const char* words;  // made up, like the liveries
  Rgb paper;
  Rgb ink;
};
constexpr std::array<Advert, 6> kAdverts = {{{"FORMULA 3", kRed, kWhite},
                                             {"APEX OIL", kWhite, kNavy},
                                             {"SLICKS", kBlue, kWhite},
                                             {"SPARKS", kYellow, kNavy},
                                             {"CAMBER", kGreen, kWhite},
                                             {"TORQUE", kNavy, kYellow}}};

// ---- Models
//
// Coordinates are in millimetres, in PropBuilder's space: x away from the road, y up, and z along
// it. A pair in braces is an Extent. A number after a colour is the face's detail size (props.hpp).

/// Fills a stand with spectators. Patches of colour show from afar, and single people are drawn in
/// front of them when the camera is near.
void add_crowd(PropBuilder& stand, int seed) {
  constexpr int kRows = 8;
  constexpr int kSeats = 9;
  const auto seat = [](int row, i32 z) { return Point{500 + row * 1400, 2500 + row * 900, z}; };
  for (int block = 0; block < 12; ++block) {
    const int row = block / 3 * 2;
    const i32 z = block % 3 * kBay / 3 + random_below(700, seed, block);
    stand.face({seat(row, z), seat(row, z + 2200), seat(row + 1, z + 2200) + Point{700, 450, 0},
                seat(row + 1, z) + Point{700, 450, 0}},
               {-9, 14, 0},
               mix(kShirts[random_below(kShirts.size(), block, seed)], 0x9088A0, Fraction{110}),
               1800);
  }
  for (int person = kRows * kSeats - 1; person >= 0; --person) {
    const int random = random_below(1000, seed, person + 12);
    if (random % 8 == 0) continue;  // an empty seat
    const Point foot = seat(person / kSeats, 500 + person % kSeats * 1000 + random / 4);
    // A body or a head is two panels that meet in a V, so that it shows from either way along the
    // road.
    for (const int way : {-1, 1}) {
      const auto panel = [&](i32 reach, i32 bottom, i32 top, Rgb colour, i32 size) {
        const Point spine = foot + Point{-reach, 0, 0};
        const Point edge = foot + Point{reach / 2, 0, way * reach};
        stand.face({spine + up(bottom), edge + up(bottom), edge + up(top), spine + up(top)},
                   {-2, 0, 3 * way}, colour, size);
      };
      panel(360, 0, 850, tone(kShirts[random % kShirts.size()], 112), 150);
      panel(150, 870, 1200, random % 3 == 0 ? 0xB9805C : 0xF4C09C, 80);
    }
  }
}

/// One bay of a grandstand. The `first` and `last` bays of a row have an end wall.
void add_stand(PropBuilder& stand, int seed, bool first, bool last, Rgb colour) {
  constexpr i32 kDepth = 12'000;
  constexpr i32 kRoof = 13'500;
  // The inside of the back wall, the terrace, the crowd and the front wall.
  stand.side(kDepth, {kFootings, kRoof - 1000}, {0, kBay}, -1, 0x59607A);
  stand.face({{{0, 2200, 0}, {0, 2200, kBay}, {kDepth, 9900, kBay}, {kDepth, 9900, 0}}},
             {-9, 14, 0}, 0x565C7A);
  add_crowd(stand, seed);
  stand.side(0, {kFootings, 2400}, {0, kBay}, -1, seed / kBayStations % 2 == 0 ? colour : kWhite);
  for (const auto& [shown, z] : {std::pair{first, 0}, std::pair{last, kBay}}) {
    if (shown)
      stand.face({{{0, kFootings, z}, {kDepth, kFootings, z}, {kDepth, 10'600, z}, {0, 2900, z}}},
                 {0, 0, 2 * z - 1}, kConcrete);
  }
  // The outside of the back wall, a pillar, and the striped roof.
  stand.side(kDepth, {kFootings, kRoof - 1000}, {0, kBay}, 1, kConcrete);
  stand.box({1400, 1680}, {3000, kRoof - 300}, {0, 280}, kWhite, 500);
  for (const i32 z : {0, kBay / 2}) {
    const Rgb stripe = z == 0 ? kWhite : colour;
    const std::array<Point, 4> roof = {{{-1200, kRoof, z},
                                        {-1200, kRoof, z + kBay / 2},
                                        {kDepth, kRoof - 1000, z + kBay / 2},
                                        {kDepth, kRoof - 1000, z}}};
    stand.face(roof, {-1, -13, 0}, tone(stripe, 118));
    stand.face(roof, {1, 13, 0}, stripe);
    stand.side(-1200, {kRoof - 500, kRoof + 500}, {z, z + kBay / 2}, -1, stripe);
  }
  // A flagpole and its flag.
  stand.box({-1100, -980}, {kRoof + 500, kRoof + 3600}, {0, 120}, kWhite, 250);
  for (const int facing : {-1, 1}) {
    stand.face({{{-1000, kRoof + 2400, 0},
                 {700, kRoof + 2550, 1300},
                 {700, kRoof + 3500, 1300},
                 {-1000, kRoof + 3600, 0}}},
               {-13 * facing, 0, 17 * facing}, kBright[random_below(kBright.size(), seed)], 900);
  }
  stand.shadow({-1200, kDepth}, kRoof, {0, kBay});
}

/// One bay of the pits: two garage doors, with `storeys` of windows above them.
void add_garages(PropBuilder& pits, int seed, int storeys) {
  constexpr i32 kDepth = 11'000;
  const i32 height = 4800 + 3200 * storeys;
  pits.box({0, kDepth}, {kFootings, height}, {0, kBay}, kConcrete);
  for (const i32 z : {0, kBay / 2}) {
    const PropBuilder::Extent door = {z + 500, z + kBay / 2 - 500};
    pits.side(0, {0, 3500}, door, -1,
              random_below(3, seed, z) != 0 ? 0x2A3044 : kBright[random_below(5, z, seed)], 2500);
    pits.side(0, {3700, 4400}, door, -1, kBright[random_below(kBright.size(), seed + 1, z)], 600);
  }
  for (i32 y = 5200; y < height - 2000; y += 3200) {
    pits.side(0, {y, y + 1800}, {300, kBay - 300}, -1, kGlass, 1800);
    for (const i32 z : {0, kBay})
      pits.end({400, kDepth - 400}, {y, y + 1800}, z, z == 0 ? -1 : 1, kGlass, 1800);
  }
  pits.box({-1500, kDepth + 200}, {height, height + 600}, {0, kBay}, kRed);
}

void add_hoarding(PropBuilder& board, const Advert& advert) {
  constexpr i32 kLength = kBay - 600;
  board.side(0, {0, 3800}, {0, kLength}, 1, 0x8890A0);
  board.side(0, {1000, 3800}, {0, kLength}, -1, advert.paper);
  const std::string_view words = advert.words;
  const i32 to_fit = (kLength - 1200) * kGlyphHeight / std::max(text_width(words), 1);
  board.text(words, {0, 2500, kLength / 2}, {-1, 0, 0}, std::min(1400, to_fit), advert.ink);
}

/// A base, a back wall, a marshal's body and head, and a roof.
void add_marshals_post(PropBuilder& post) {
  post.box({300, 2300}, {kFootings, 2000}, {0, 2400}, kWhite);
  post.box({1900, 2300}, {2000, 3600}, {0, 2400}, kConcrete);
  post.box({700, 1100}, {2000, 2800}, {900, 1500}, 0xFF7A18, 400);
  post.box({770, 1030}, {2800, 3120}, {1050, 1350}, 0xF4C09C, 200);
  post.box({0, 2600}, {3600, 3900}, {-300, 2700}, 0xF07C22);
}

/// The beam that carries the start lights over the road. Here x is from the road's middle, and cars
/// come from negative z.
void add_gantry_beam(PropBuilder& beam, i32 reach) {
  beam.box({-reach, reach}, {6000, 7700}, {0, 700}, kNavy);
  for (const int facing : {-1, 1})
    beam.text(facing < 0 ? "START" : "FINISH", {0, 6850, 350 + 350 * facing}, {0, 0, facing}, 1000,
              kWhite);
  for (const int side : {-1, 1}) {
    const i32 middle = side * (reach - 2800);
    beam.end({middle - 1900, middle + 1900}, {5200, 7900}, -10, -1, 0x101218);
    for (int lamp = 0; lamp < 6; ++lamp) {
      const i32 x = middle - 1700 + lamp % 3 * 1200;
      const i32 y = lamp < 3 ? 6650 : 5400;
      beam.end({x, x + 1000}, {y, y + 1000}, -20, -1, lamp < 3 ? 0x4A1C20 : 0x183C28);
      beam.light(lamp < 3 ? Props::Lamp::kStop : Props::Lamp::kGo);
    }
  }
}

void add_bridge_deck(PropBuilder& deck, PropBuilder::Extent span, const Advert& advert,
                     bool lettered) {
  deck.box(span, {6200, 9000}, {0, 3000}, advert.paper);
  for (const int facing : {-1, 1}) {
    const i32 z = 1500 + 1500 * facing;
    deck.end(span, {6200, 6500}, z, facing, advert.ink, 400);
    if (lettered) deck.text(advert.words, {0, 7750, z}, {0, 0, facing}, 1500, advert.ink);
  }
  deck.shadow(span, 7000, {0, 3500});
}

// ---- Placing

/// Places the buildings, the most important first, because a length of roadside holds only one.
class Planner {
 public:
  Planner(const Course& course, const Theme& theme)
      : course_(course), theme_(theme), taken_(course.size()) {}

  Props plan() {
    plan_pits();
    plan_gantry();
    for (int station = 0; station < course_.size(); ++station) {
      if (is_apex(station)) plan_corner(station);
    }
    for (const int sixteenths : {5, 11}) plan_bridge(course_.size() * sixteenths / 16);
    // A marshals' post stands every 250 m, with a row of hoardings between each and the next.
    constexpr int kFirstPost = 60;  // in stations, as are the next two
    constexpr int kBetweenPosts = 110;
    constexpr int kPostToHoardings = 50;
    for (int station = kFirstPost; station < course_.size(); station += kBetweenPosts) {
      const Side side = course_[station].bend > 0 ? Side::kRight : Side::kLeft;
      build_bay(station, side, 600, add_marshals_post);
      for (int bay = 0; bay < 3; ++bay)
        build_hoarding(station + kPostToHoardings + bay * kBayStations, side, station);
    }
    return std::move(props_);
  }

 private:
  /// Builds one bay, `setback` behind the barrier, if that length of roadside is free and has room.
  /// `add` makes the model. It is stretched along the road, so that neighbouring bays share their
  /// ends.
  template <class Add>
  void build_bay(int station, Side side, i32 setback, Add add) {
    const auto taken = [&](int along) -> bool& {
      return taken_[modulo(station + along, course_.size())][side];
    };
    if (taken(0) || taken(kBayStations - 1) ||
        course_[station].roadsides[side].room < Course::kFence + setback + 3 * kMetre)
      return;
    const auto foot = [&](int number) {
      return course_[number].beside(side, course_[number].roadsides[side].barrier + setback);
    };
    const Point along =
        (foot(station + kBayStations) - foot(station)).scaled(Fraction::ratio(kOne, kBay));
    PropBuilder builder(
        theme_,
        {foot(station), times(course_[station + kBayStations / 2].right, sign_of(side) * kOne),
         up(kOne), along});
    add(builder);
    if (!props_.add(builder.take(), course_)) return;
    for (int i = 0; i < kBayStations; ++i) taken(i) = true;
  }

  /// Builds something that spans the road, with its origin on the centre line.
  template <class Add>
  void build_across(int station, Add add) {
    const Station& here = course_[station];
    PropBuilder builder(theme_, {here.centre, here.right, up(kOne), here.forward()});
    add(builder);
    props_.add(builder.take(), course_);
  }

  void build_stand(int station, Side side, int bays, Rgb colour) {
    for (int bay = 0; bay < bays; ++bay) {
      const int own = station + bay * kBayStations;
      if (course_[own].roadsides[side].room < 36 * kMetre) continue;
      build_bay(own, side, 1500, [&](PropBuilder& stand) {
        add_stand(stand, own, bay == 0, bay == bays - 1, colour);
      });
    }
  }

  void build_hoarding(int station, Side side, int seed) {
    build_bay(station, side, 600, [seed](PropBuilder& board) {
      add_hoarding(board, kAdverts[random_below(kAdverts.size(), seed)]);
    });
  }

  /// The garages are on the right, and tallest at the line. Stands face them from the left.
  void plan_pits() {
    int first = 0;
    int end = 0;
    while (first > -course_.size() / 2 && course_[first - kBayStations].pits) first -= kBayStations;
    while (end < course_.size() / 2 && course_[end + kBayStations].pits) end += kBayStations;
    for (int station = first; station < end; station += kBayStations)
      build_bay(station, Side::kRight, 500, [station](PropBuilder& pits) {
        add_garages(pits, station, station == 0 || station == -kBayStations ? 3 : 1);
      });
    constexpr int kStandBays = 6;
    for (int station = first, stand = 0; station < end;
         station += (kStandBays + 1) * kBayStations, ++stand)
      build_stand(station, Side::kLeft, std::min(kStandBays, (end - station) / kBayStations),
                  stand % 2 == 0 ? kRed : kBlue);
  }

  void plan_gantry() {
    constexpr int kStation = 3;
    const i32 reach = course_[kStation].half_width + 2600;
    for (const i32 x : {-reach - 500, reach})
      build_across(kStation, [x](PropBuilder& leg) {
        leg.box({x, x + 500}, {0, 7700}, {0, 700}, kWhite);
      });
    build_across(kStation, [reach](PropBuilder& beam) {
      add_gantry_beam(beam, reach);
      beam.shadow({-reach, reach}, 6800, {0, 1500});
    });
  }

  /// Builds a bridge on the first straight after `station` that has room for its towers.
  void plan_bridge(int station) {
    const auto suits = [](const Station& here) {
      return std::abs(here.bend) < Course::kGentleBend / 3 && !here.pits &&
             std::min(here.roadsides[Side::kLeft].room, here.roadsides[Side::kRight].room) >
                 30 * kMetre;
    };
    const int end = station + course_.size() / 4;
    while (station < end && !(suits(course_[station]) && suits(course_[station + 8]))) ++station;
    if (station == end) return;
    const Advert& advert = kAdverts[random_below(kAdverts.size(), station)];
    const i32 middle = course_[station].half_width + 2 * kMetre;
    const i32 reach = course_[station].half_width + Course::kFence + 500;
    // The deck is in three pieces, so that each is sorted by its own distance from the camera.
    for (const PropBuilder::Extent span :
         {PropBuilder::Extent{-reach, -middle}, {-middle, middle}, {middle, reach}})
      build_across(station, [&](PropBuilder& deck) {
        add_bridge_deck(deck, span, advert, span.from == -middle);
      });
    for (const i32 x : {-reach - 3500, reach})
      build_across(station, [x](PropBuilder& tower) {
        tower.box({x, x + 3500}, {kFootings, 9800}, {-250, 3250}, kConcrete);
      });
    for (int along = -kBayStations; along < kBayStations; ++along)
      taken_[modulo(station + along, course_.size())].values = {true, true};
  }

  /// Whether the road bends sharply here, and more than anywhere else within about 100 m.
  bool is_apex(int station) const {
    const i32 bend = std::abs(course_[station].bend);
    if (bend < Course::kGentleBend * 3 / 2) return false;
    constexpr int kStationsEachWay = 45;
    for (int other = 1; other <= kStationsEachWay; ++other) {
      if (std::abs(course_[station - other].bend) >= bend ||
          std::abs(course_[station + other].bend) > bend)
        return false;
    }
    return true;
  }

  /// Hoardings line the outside of the approach, and a tight corner also has a stand.
  void plan_corner(int apex) {
    const Side outside = course_[apex].bend > 0 ? Side::kLeft : Side::kRight;
    if (std::abs(course_[apex].bend) > Course::kGentleBend * 9 / 4)
      build_stand(apex - 6, outside, 4, kBright[random_below(3, apex)]);
    for (int board = 0; board < 5; ++board)
      build_hoarding(apex - 34 + board * kBayStations, outside, apex + board / 2);
  }

  const Course& course_;
  const Theme& theme_;
  Props props_;
  std::vector<PerSide<bool>> taken_;  // whether each station's roadside is built on
};

}  // namespace

Props place_buildings(const Course& course, const Theme& theme) {
  return Planner(course, theme).plan();
}

}  // namespace revs::remastered
