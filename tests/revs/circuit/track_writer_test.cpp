#include <gmock/gmock.h>

#include <cmath>
#include <complex>
#include <memory>

#include "revs/circuit/track_file.hpp"
#include "revs/circuit/track_layout.hpp"
#include "revs/model/artwork.hpp"
#include "revs/render/segment_flags.hpp"
#include "tests/revs/circuit/made_up_plans.hpp"

namespace revs {
namespace {

using support::oval_plan;
using support::wild_plan;
using testing::HasSubstr;

constexpr unsigned kWildPlans = 60;

/// The right edge as track_plan.hpp defines it, from the start line on, as z + ix.
std::vector<std::complex<double>> exact_edge(const TrackPlan& plan) {
  std::vector<std::complex<double>> edge;
  std::complex<double> point;
  double heading = plan.heading;
  for (const TrackPiece& piece : plan.pieces) {
    for (int i = 0; i < piece.segments; ++i, heading += piece.turn) {
      edge.push_back(point);
      point +=
          std::polar<double>(kPlanSegment, (heading + piece.turn / 2.0) * 2 * M_PI / kPlanTurn);
    }
  }
  std::rotate(edge.begin(), edge.begin() + plan.start_line, edge.end());
  return edge;
}

double level_length(const Vector& way) { return std::hypot(way.x, way.z); }

TEST(TrackWriter, WritesAFileThatIsFoundAndNamed) {
  TrackPlan plan = oval_plan();
  plan.name = "Caf\xE9\r corner, with far too long a name";
  const std::vector<u8> file = write_track(plan).bytes;
  const std::vector<TrackSite> sites = find_track_sites(file);
  ASSERT_EQ(sites.size(), 1U);
  EXPECT_TRUE(sites[0].intact);
  EXPECT_EQ(read_track(file, "").name, "Caf?? corner, with far t");
}

TEST(TrackWriter, AnyPlanGivesAClosedRoadThatKeepsToIt) {
  for (unsigned seed = 0; seed < kWildPlans; ++seed) {
    SCOPED_TRACE(seed);
    const TrackPlan plan = wild_plan(seed);
    const WrittenTrack track = write_track(plan);
    ASSERT_EQ(track.problem, "");
    EXPECT_TRUE(find_track_sites(track.bytes).at(0).intact);
    EXPECT_LE(track.bytes[track_layout::kSectionCount],
              track_layout::kMostSections * track_layout::kSectionRow);

    const std::vector<RoadLine> road = road_of_plan(plan);
    const std::vector<std::complex<double>> edge = exact_edge(plan);
    ASSERT_EQ(road.size(), edge.size());
    double stray = 0;
    double length_error = 0;
    double width_error = 0;
    for (std::size_t i = 0; i < road.size(); ++i) {
      const RoadLine& line = road[i];
      const Vector along = road[(i + 1) % road.size()].right - line.right;
      stray = std::max(stray, std::abs(edge[i] - std::complex<double>(line.right.z, line.right.x)));
      length_error = std::max(length_error, std::abs(level_length(along) - kPlanSegment));
      width_error =
          std::max(width_error, std::abs(level_length(line.left - line.right) - plan.width));
    }
    EXPECT_LT(stray, 3.0 * kGroundMetre / kUnit);
    EXPECT_LT(length_error, 2.2);
    EXPECT_LT(width_error, 6);
  }
}

TEST(TrackWriter, SharesAGapRoundTheLap) {
  TrackPlan plan = oval_plan(250, 128);
  ++plan.pieces[0].segments;
  const std::vector<RoadLine> road = road_of_plan(plan);
  ASSERT_EQ(road.size(), 757U);
  for (std::size_t i = 0; i < road.size(); ++i)
    ASSERT_NEAR(level_length(road[(i + 1) % road.size()].right - road[i].right), kPlanSegment, 2);
}

TEST(TrackWriter, HillsFollowTheGradientsSmoothly) {
  TrackPlan plan = oval_plan();
  plan.start_line = 0;
  plan.pieces[0].gradient = 40 * kPlanGradient;
  plan.pieces[2].gradient = -40 * kPlanGradient;
  const std::vector<RoadLine> road = road_of_plan(plan);
  ASSERT_EQ(road.size(), 428U);
  const auto rise = [&road](std::size_t i) {
    return road[(i + 1) % road.size()].right.y - road[i % road.size()].right.y;
  };
  EXPECT_NEAR(rise(75), 40, 1);
  EXPECT_NEAR(rise(289), -40, 1);
  EXPECT_NEAR(road[182].right.y - road[396].right.y, 150 * 40, 100);
  for (std::size_t i = 0; i < road.size(); ++i) ASSERT_NEAR(rise(i + 1), rise(i), 3) << i;
}

TEST(TrackWriter, ARightTurnHasAKerbInsideAndMarkersAndASignOutside) {
  TrackPlan plan = oval_plan(180, 32);
  plan.start_line = 100;
  const std::vector<u8> file = write_track(plan).bytes;
  const auto circuit = std::make_unique<Circuit>();
  ASSERT_TRUE(lay_circuit(file, *circuit));
  constexpr int kCorner = 80;
  const auto flags = [&](int segment) { return SegmentFlags((*circuit)[segment].flags); };
  EXPECT_NE(flags(kCorner + 16).verge(Side::kRight), VergeKind::kPlain);
  EXPECT_EQ(flags(kCorner + 16).verge(Side::kLeft), VergeKind::kPlain);
  EXPECT_NE(flags(kCorner + 36).verge(Side::kLeft), VergeKind::kPlain);
  for (const int before : {21, 14, 7}) EXPECT_TRUE(flags(kCorner - before).has_marker(Side::kLeft));

  // The road runs north from the start line, so its left is to the west.
  EXPECT_EQ(circuit->signs()[0].shape, kStraightSign + 1);  // the flag
  const Sign arrow = circuit->signs()[1];
  EXPECT_EQ(arrow.shape, kStraightSign + 4);
  const Segment& beside = (*circuit)[kCorner - 26];
  EXPECT_NEAR(arrow.position.z, beside.right.z, kSegmentLength);
  EXPECT_LT(arrow.position.x, beside.right.x - beside.width);
}

TEST(TrackWriter, SaysWhereAndWhyAPlanIsRefused) {
  const auto problem_with = [](auto change) {
    TrackPlan plan = oval_plan();
    change(plan);
    const WrittenTrack track = write_track(plan);
    EXPECT_TRUE(track.bytes.empty());
    EXPECT_TRUE(road_of_plan(plan).empty());
    return track.problem;
  };
  EXPECT_EQ(problem_with([](TrackPlan& p) { p.pieces[1].turn = TrackPlan::kSharpestTurn + 1; }),
            "Piece 2, which begins 684 m along the plan, turns right too sharply.");
  EXPECT_THAT(problem_with([](TrackPlan& p) { p.pieces[1].turn = -TrackPlan::kSharpestTurn; }),
              HasSubstr("turns left too sharply"));
  EXPECT_THAT(problem_with([](TrackPlan& p) { p.width = 0; }), HasSubstr("wide"));
  EXPECT_THAT(problem_with([](TrackPlan& p) { p.pieces.clear(); }), HasSubstr("is 0 m long"));
  EXPECT_THAT(problem_with([](TrackPlan& p) { p.pieces.resize(200); }), HasSubstr("has room for"));
  EXPECT_THAT(problem_with([](TrackPlan& p) { p.pieces[2].segments = -1; }), HasSubstr("Piece 3"));
  EXPECT_THAT(problem_with([](TrackPlan& p) {
                p.pieces.resize(11, {255, 0, 0});
              }),
              HasSubstr("to 9339 m"));
  EXPECT_THAT(problem_with([](TrackPlan& p) { p.start_line = 428; }), HasSubstr("start line"));
  EXPECT_THAT(problem_with([](TrackPlan& p) { p.pieces[0].segments += 10; }),
              HasSubstr("ends 46 m from its start"));
  EXPECT_THAT(problem_with([](TrackPlan& p) { ++p.pieces[3].segments; }), HasSubstr("2.8 degrees"));
  EXPECT_THAT(problem_with([](TrackPlan& p) { p.pieces[0].gradient = INT32_MIN; }),
              HasSubstr("steeper than 1 in 20"));
  EXPECT_THAT(problem_with([](TrackPlan& p) {
                p.pieces[0].gradient = TrackPlan::kSteepest;
                p.pieces[2].gradient = -TrackPlan::kSteepest;
              }),
              HasSubstr("above the lowest"));
}

TEST(TrackWriter, ReadsBackOnlyItsOwnFiles) {
  const std::vector<u8> file = write_track(oval_plan()).bytes;
  const auto circuit = std::make_unique<Circuit>();
  EXPECT_FALSE(lay_circuit(Bytes(file).subspan(0, kTrackSize - 1), *circuit));
  EXPECT_TRUE(road_of_track(std::vector<u8>(kTrackSize)).empty());
  // Damage to any byte either is noticed, or leaves a lap of the same length.
  int noticed = 0;
  for (std::size_t i = 0; i < kTrackSize; ++i) {
    std::vector<u8> damaged = file;
    damaged[i] ^= 0xA5;
    noticed += lay_circuit(damaged, *circuit) ? 0 : 1;
    ASSERT_THAT(circuit->length(), testing::AnyOf(1, 428)) << i;
  }
  EXPECT_GT(noticed, 600);
}

}  // namespace
}  // namespace revs
