#include "revs/render/remastered/buildings.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <utility>

#include "revs/model/crowd.hpp"
#include "revs/render/remastered/furniture.hpp"
#include "revs/render/remastered/landmarks.hpp"
#include "revs/render/remastered/stands.hpp"

namespace revs::remastered {
namespace {

constexpr int stations_in(int metres) { return metres * kMetre / Station::kSpacing; }

/// A corner that bends more than this has a stand and braking boards.
constexpr i32 kTightBend = kOne * Station::kSpacing / (kTightCornerMetres * kMetre);

/// Places the buildings, the most important first, because a length of roadside holds only one.
class Planner {
 public:
  Planner(const Course& course, const Land& land, const Countryside& countryside, SiteMap& sites,
          Props& props)
      : course_(course),
        land_(land),
        countryside_(countryside),
        sites_(sites),
        props_(props),
        taken_(course.size()) {}

  /// The jobs refer to this planner.
  BuildingJobs plan() {
    plan_pits();
    later([this] {
      build_across(kGantryStation, [this](PropBuilder& gantry, i32 half_width) {
        add_gantry(gantry, half_width + kGantrySetback, countryside_.architecture.wall);
      });
    });
    std::vector<int> apexes;
    for (int station = 0; station < course_.size(); ++station) {
      if (is_apex(station)) apexes.push_back(station);
    }
    for (const int apex : apexes) later([this, apex] { plan_corner(apex); });
    plan_landmarks(apexes);
    for (const int sixteenths : {5, 11})
      later([this, sixteenths] { plan_bridge(course_.size() * sixteenths / 16); });
    later([this] { plan_banners(); });
    plan_posts();
    plan_roadside();
    return std::move(jobs_);
  }

 private:
  void later(std::function<void()> job) { jobs_.push_back(std::move(job)); }

  Side outside_of(int station) const {
    return course_[station].bend > 0 ? Side::kLeft : Side::kRight;
  }
  bool is_straight(int station) const {
    return std::abs(course_[station].bend) < Course::kGentleBend / 2;
  }

  bool add(PropBuilder& builder) {
    const std::size_t first = props_.all().size();
    if (!props_.add(builder.take(), course_)) return false;
    for (const Props::Prop& part : props_.all().subspan(first))
      sites_.take(part.centre, part.radius);
    return true;
  }

  /// Builds one bay, `setback` behind the barrier, if that length of roadside is free and has room.
  /// `make` makes the model. It is stretched along the road, so that neighbouring bays share their
  /// ends.
  template <class Make>
  void build_bay(int station, Side side, i32 setback, Make make) {
    const auto taken = [&](int along) -> bool& {
      return taken_[modulo(station + along, course_.size())][side];
    };
    if (taken(0) || taken(Bay::kStations - 1) ||
        course_[station].roadsides[side].room < Course::kFence + setback + 3 * kMetre)
      return;
    const auto foot = [&](int number) {
      return course_[number].beside(side, course_[number].roadsides[side].barrier + setback);
    };
    // This is rounded up, so that no crack shows between two bays.
    const Point along = (foot(station + Bay::kStations) - foot(station))
                            .scaled(Fraction::ratio(kOne, Bay::kLength) + Fraction{1});
    const Transform site = {
        foot(station), times(course_[station + Bay::kStations / 2].right, sign_of(side) * kOne),
        up(kOne), along};
    const i32 behind = land_.height(course_, site.apply({Bay::kDepth, 0, Bay::kLength / 2}));
    constexpr i32 kBelowGround = 300;
    PropBuilder builder(site);
    make(builder, Bay{station, std::min(behind - site.origin.y, 0) - kBelowGround});
    if (!add(builder)) return;
    for (int i = 0; i < Bay::kStations; ++i) taken(i) = true;
  }

  /// Builds something with its origin on the centre line. `make` is given half of the road's width.
  template <class Make>
  void build_across(int station, Make make) {
    const Station& here = course_[station];
    PropBuilder builder({here.centre, here.right, up(kOne), here.forward()});
    make(builder, here.half_width);
    add(builder);
  }

  void build_stand(int station, Side side, int bays) {
    for (int number = 0; number < bays; ++number) {
      const int own = station + number * Bay::kStations;
      if (course_[own].roadsides[side].room < 36 * kMetre) continue;
      build_bay(own, side, 1500, [&](PropBuilder& stand, Bay bay) {
        const i32 turn = -sign_of(side) * course_[own + Bay::kStations / 2].bend * Bay::kStations;
        bay.flare = std::max(turn, 0) / 16 * Bay::kDepth / (kOne / 8) + 100;
        bay.is_first = number == 0;
        bay.is_last = number == bays - 1;
        add_stand(stand, bay, countryside_.architecture);
      });
    }
  }

  void build_hoarding(int station, Side side, int seed) {
    build_bay(station, side, 600,
              [seed](PropBuilder& board, const Bay&) { add_hoarding(board, seed); });
  }

  /// Builds a landmark behind the barrier, if its site is clear, and returns whether it did.
  bool build_landmark(const Countryside::Landmark& landmark, int station, Side side) {
    const LandmarkModel model = model_of(landmark.building);
    const i32 unit = kLandmarkUnit * landmark.percent / 100;
    const i32 radius = model.radius * unit;
    const Station& here = course_[station];
    Point centre = here.beside(side, Course::kFence + 4 * kMetre + radius);
    if (!sites_.is_free(centre, radius * 3 / 4)) return false;
    // It stands on the lowest ground of its site, so that no part of it hangs in the air.
    centre.y = land_.height(course_, centre);
    for (int quarter = 0; quarter < 4; ++quarter) {
      const Point edge = centre + times(times(heading(quarter * kTurn / 4), kOne), radius);
      const std::optional<Course::Nearest> road = course_.nearest(edge);
      if (road && road->gap < Course::kFence) return false;
      centre.y = std::min(centre.y, land_.height(course_, edge));
    }
    PropBuilder builder({centre, here.right.scaled(sign_of(side) * unit, 0), up(kOne * unit),
                         here.forward().scaled(unit, 0)});
    model.add(builder, station);
    if (!add(builder)) return false;
    sites_.take(centre, radius);
    return true;
  }

  /// The garages are on the right, and tallest at the line. Stands face them from the left.
  void plan_pits() {
    constexpr int kBay = Bay::kStations;
    int first = 0;
    int end = 0;
    while (first > -course_.size() / 2 && course_[first - kBay].pits) first -= kBay;
    while (end < course_.size() / 2 && course_[end + kBay].pits) end += kBay;
    for (int station = first; station < end; station += kBay) {
      later([this, station, first, end] {
        build_bay(station, Side::kRight, 500, [&](PropBuilder& pits, Bay bay) {
          const bool is_tower = station == 0 || station == -kBay;
          bay.is_first = station == first || station == -kBay;
          bay.is_last = station == end - kBay || station == 0;
          add_garages(pits, bay, countryside_.architecture, is_tower ? 3 : 1);
        });
      });
    }
    constexpr int kStandBays = 6;
    for (int station = first; station < end; station += (kStandBays + 1) * kBay)
      later([this, station, bays = std::min(kStandBays, (end - station) / kBay)] {
        build_stand(station, Side::kLeft, bays);
      });
  }

  /// Whether the road bends sharply here, and more than anywhere else within about 100 m.
  bool is_apex(int station) const {
    const i32 bend = std::abs(course_[station].bend);
    if (bend < Course::kGentleBend * 3 / 2) return false;
    for (int other = 1; other <= stations_in(103); ++other) {
      if (std::abs(course_[station - other].bend) >= bend ||
          std::abs(course_[station + other].bend) > bend)
        return false;
    }
    return true;
  }

  /// Hoardings line the outside of the approach. A tight corner also has a stand, and boards that
  /// count down to where it begins.
  void plan_corner(int apex) {
    const Side outside = outside_of(apex);
    const bool is_tight = std::abs(course_[apex].bend) > kTightBend;
    if (is_tight) build_stand(apex, outside, 4);
    for (int board = 0; board < 5; ++board)
      build_hoarding(apex - 34 + board * Bay::kStations, outside, apex + board / 2);

    int entry = apex;
    while (apex - entry < stations_in(200) && !is_straight(entry)) --entry;
    for (const auto& [metres, words] : {std::pair{50, "50"}, {100, "100"}, {150, "150"}}) {
      const int station = entry - stations_in(metres);
      if (!is_tight || !is_straight(station)) return;
      build_across(station, [outside, text = words](PropBuilder& board, i32 half_width) {
        add_braking_board(board, sign_of(outside) * (half_width + 4 * kMetre), text);
      });
    }
  }

  /// The three landmarks take turns at the corners, where each faces the cars as they approach. A
  /// circuit with too few corners has the rest at even intervals.
  void plan_landmarks(std::vector<int> corners) {
    const int kinds = static_cast<int>(countryside_.at_corners.size());
    for (int extra = static_cast<int>(corners.size()); extra < kinds; ++extra)
      corners.push_back((2 * extra + 1) * course_.size() / (2 * kinds));
    for (const int corner : corners) later([this, corner] { plan_landmark(corner); });
  }

  void plan_landmark(int corner) {
    const auto& landmarks = countryside_.at_corners;
    const Countryside::Landmark& landmark = landmarks[landmarks_built_ % landmarks.size()];
    const Side side = outside_of(corner);
    for (const int metres : {-25, -50, -75, 70, -110, 110, -160, 160}) {
      const int station = corner + stations_in(metres);
      if (!build_landmark(landmark, station, side)) continue;
      clear_view_of(station, side);
      ++landmarks_built_;
      return;
    }
  }

  /// Keeps trees from hiding a landmark from the road that leads to it.
  void clear_view_of(int station, Side side) {
    constexpr i32 kRadius = 20 * kMetre;
    for (const int metres : {25, 55})
      sites_.take(course_[station - stations_in(metres)].beside(side, Course::kFence + kRadius / 2),
                  kRadius);
  }

  /// Builds a bridge on the first straight after `station` that has room for its towers.
  void plan_bridge(int station) {
    const auto suits = [this](int number) {
      const Station& here = course_[number];
      return is_straight(number) && !here.pits &&
             std::min(here.roadsides[Side::kLeft].room, here.roadsides[Side::kRight].room) >
                 30 * kMetre;
    };
    const int end = station + course_.size() / 4;
    while (station < end && !(suits(station) && suits(station + 8))) ++station;
    if (station == end) return;
    build_across(station, [&](PropBuilder& bridge, i32 half_width) {
      add_bridge(bridge, half_width + Course::kFence + 500, countryside_.architecture.wall,
                 station);
    });
    for (int along = -Bay::kStations; along < Bay::kStations; ++along)
      taken_[modulo(station + along, course_.size())].values = {true, true};
  }

  /// Banners span the straights, and their shadows cross the road.
  void plan_banners() {
    constexpr int kGap = stations_in(230);
    for (int station = kGap; station < course_.size() - kGap; ++station) {
      if (!is_straight(station) || !is_straight(station - 12) || !is_straight(station + 24) ||
          !sites_.is_free(course_[station].centre, 16 * kMetre))
        continue;
      build_across(station, [&](PropBuilder& banner, i32 half_width) {
        add_banner(banner, half_width + 3500, countryside_.trackside.kerb[0], station);
      });
      station += kGap;
    }
  }

  /// A marshals' post stands every 250 m, with a row of hoardings between each and the next.
  void plan_posts() {
    constexpr int kGap = stations_in(250);
    for (int station = kGap / 2; station < course_.size(); station += kGap) {
      later([this, station] {
        const Side side = course_[station].bend > 0 ? Side::kRight : Side::kLeft;
        build_bay(station, side, 600,
                  [](PropBuilder& post, const Bay&) { add_marshals_post(post); });
        for (int bay = 0; bay < 3; ++bay)
          build_hoarding(station + kGap / 2 + bay * Bay::kStations, side, station);
      });
    }
  }

  /// The smaller landmarks stand all round the lap, so that one is nearly always in view.
  void plan_roadside() {
    const int gap = stations_in(countryside_.roadside_gap);
    for (int number = 0; number * gap < course_.size(); ++number) {
      later([this, number, gap] {
        const Countryside::Landmark& landmark = countryside_.by_the_road[number / 2 % 2];
        const int station = number * gap;
        for (const Side side : {kSides[number % 2], kSides[1 - number % 2]}) {
          if (!build_landmark(landmark, station, side)) continue;
          if (gap > stations_in(100)) clear_view_of(station, side);
          break;
        }
      });
    }
  }

  const Course& course_;
  const Land& land_;
  const Countryside& countryside_;
  SiteMap& sites_;
  Props& props_;
  BuildingJobs jobs_;
  std::size_t landmarks_built_ = 0;   // at corners
  std::vector<PerSide<bool>> taken_;  // whether each station's roadside is built on
};

}  // namespace

BuildingJobs plan_buildings(const Course& course, const Land& land, const Countryside& countryside,
                            SiteMap& sites, Props& props) {
  const auto planner = std::make_shared<Planner>(course, land, countryside, sites, props);
  BuildingJobs jobs = planner->plan();
  jobs.emplace_back([planner] {});  // this keeps the planner for as long as its jobs
  return jobs;
}

}  // namespace revs::remastered
