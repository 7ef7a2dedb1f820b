#include "tools/circuit/compiler.hpp"

#include <gmock/gmock.h>

#include "tests/circuit/made_up_lines.hpp"
#include "tools/circuit/fit/fitter.hpp"
#include "tools/circuit/map.hpp"
#include "tools/circuit/road.hpp"

namespace circuit {
namespace {

using namespace made_up;
using testing::Contains;
using testing::HasSubstr;

Compiled compile_line(const Loop& line, CompileOptions options = {}) {
  if (options.name.empty()) options.name = "Test";
  return compile(find_lap(drawing_of({line})), options);
}

TEST(Compiler, WritesARoadThatFollowsTheLineAndKeepsItsCorners) {
  const Loop line = club_circuit();
  const Compiled compiled = compile_line(line);
  const Road road(compiled.file);
  // This measures the file itself, so it does not rely on the compiler's own figure.
  const Misfit misfit = measure_misfit(laid_over(line, road.centre), road.centre);
  EXPECT_LT(misfit.rms, 1.2);
  EXPECT_LT(misfit.worst, 6);
  EXPECT_NEAR(compiled.misfit.rms, misfit.rms, 0.3);
  EXPECT_NEAR(perimeter(road.centre), perimeter(line), 25);
  std::string ways;
  for (const Corner& corner : road.corners()) ways += corner.degrees > 0 ? 'L' : 'R';
  EXPECT_EQ(ways, "LLLRRLLRL");
  EXPECT_THAT(compiled.notes, testing::IsEmpty());
}

TEST(Compiler, AllowsARoadThatCrossesItself) {
  const Compiled compiled = compile_line(figure_of_eight());
  EXPECT_EQ(compiled.scale, 1);
  EXPECT_LT(compiled.misfit.worst, 3);
}

TEST(Fitter, MakesStraightsStraightAndCurvesOfFacets) {
  // Each end is a half circle of 200 m radius, drawn as eight sides.
  Loop line;
  for (int i = 0; i <= 8; ++i) line.push_back(Point(400, 0) + std::polar(200.0, kPi * (i - 4) / 8));
  for (int i = 0; i <= 8; ++i) line.push_back(-line[i]);
  int straight = 0;
  for (const revs::TrackPiece& piece : fit_plan(resample(line, 1), 320, 0).plan.pieces) {
    straight += piece.turn == 0 ? piece.segments : 0;
    EXPECT_LT(std::abs(piece.turn), revs::plan_degrees(2));  // a radius of 130 m
  }
  // The curves ease in, so they take a little from each end of the straights.
  EXPECT_GT(straight * 4.56, 0.8 * 1600);
}

TEST(Compiler, ScalesUpAKartTrackAndSaysSo) {
  const Loop kart = scaled(club_circuit(), 0.25);
  const Compiled compiled = compile_line(kart);
  EXPECT_GT(compiled.scale, 2.5);
  EXPECT_LT(compiled.misfit.worst, 12);
  EXPECT_THAT(compiled.notes, Contains(HasSubstr("scaled up")));
  CompileOptions options;
  options.scale = 1;
  EXPECT_THAT(refusal_of([&] { compile_line(kart, options); }),
              HasSubstr("would fit with --scale 2."));
}

TEST(Compiler, ScalesUpALapWhoseRoadsWouldOverlap) {
  const Compiled compiled =
      compile_line(line_round({{{1000, 0}, 4}, {{1000, 10}, 4}, {{0, 10}, 4}, {{0, 0}, 4}}));
  EXPECT_GT(compiled.scale, 1.2);
  EXPECT_THAT(compiled.notes, Contains(HasSubstr("too tight")));
}

TEST(Compiler, RefusesALapThatIsTooLongAndNamesAScaleThatFits) {
  const Loop line = scaled(resample(oval(), 50), 10);
  const std::string why = refusal_of([&] { compile_line(line); });
  ASSERT_THAT(why, HasSubstr("1.85 km to 9.25 km"));
  CompileOptions options;
  options.scale = std::stod(why.substr(why.rfind(' ')));
  EXPECT_NEAR(perimeter(compile_line(line, options).road), 9240, 30);
}

TEST(Compiler, ObeysItsOptions) {
  const Lap lap = find_lap(drawing_of({oval()}));
  CompileOptions options = named("N\u00FCrburg \"%s\"\n$(x) and much more besides");
  options.start = 200;
  options.direction = Direction::kClockwise;
  options.length = 2 * perimeter(oval());
  options.width = 15;
  const Compiled compiled = compile(lap, options);
  const Road road(compiled.file);
  EXPECT_EQ(road.name, "Nurburg \"%s\" $(x) and mu");
  EXPECT_TRUE(is_clockwise(road.centre));
  EXPECT_NEAR(road.width, 15, 0.2);
  EXPECT_LT(length(in_place(lap, scaled(compiled.road, 0.5))[0] - Point(600, 0)), 3);
  options.width = 40;
  EXPECT_THAT(refusal_of([&] { compile(lap, options); }), HasSubstr("m wide"));
}

TEST(Compiler, MovesTheStartOfAClickedOutlineOntoAStraight) {
  const Compiled compiled = compile_line({{0, 0}, {700, 50}, {800, 500}, {300, 350}, {-50, 450}});
  EXPECT_THAT(compiled.notes, Contains(HasSubstr("start line was moved")));
  EXPECT_LT(
      std::abs(turn_between(direction_at(compiled.road, -38), direction_at(compiled.road, 5))),
      0.15);
}

TEST(Compiler, CutsBackASharpPointAndWidensANarrowHairpin) {
  CompileOptions options;
  options.scale = 1;
  for (const double side : {1.0, -1.0}) {
    const Compiled point = compile_line({{0, 0}, {1200, 0}, {0, side * 200}, {0, 0}}, options);
    EXPECT_NEAR(Bounds(point.road).size().real(), 1050, 40);
    EXPECT_THAT(point.notes, Contains(HasSubstr("cannot follow every corner")));
    const Loop lanes = line_round({{{1000, 0}, 5},
                                   {{1000, side * 12}, 5},
                                   {{700, side * 12}, 200},
                                   {{0, side * 300}, 60},
                                   {{0, 0}, 60}});
    EXPECT_LT(compile_line(lanes, options).misfit.worst, 20);
  }
}

TEST(Compiler, KeepsHillsAndLowersThoseThatAreTooHigh) {
  for (const double rise : {12.0, 100.0}) {
    Drawing drawing = drawing_of({oval()});
    for (DrawnPoint& point : drawing.lines[0].points)
      point.height = 500 + rise * point.at.real() / 800;
    const Compiled compiled = compile(find_lap(drawing), named("Hill"));
    const Road road(compiled.file);
    const auto [low, high] = std::minmax_element(road.heights.begin(), road.heights.end());
    EXPECT_NEAR(*high - *low, std::min(rise, 26.0), 3);
    EXPECT_GT(road.centre[high - road.heights.begin()].real() - road.centre[0].real(), 350);
    EXPECT_EQ(compiled.notes.size(), rise > 28 ? 1U : 0U);
  }
}

/// Outlines round a centre, with sharp corners and sides of any length, as a child might click.
TEST(SlowCompiler, FitsAnyClickedOutline) {
  std::mt19937 random(1985);
  for (int round = 0; round < 150; ++round) {
    const int corners = 4 + static_cast<int>(random() % 22);
    const double size = 60 + static_cast<double>(random() % 500);
    Loop line;
    for (int i = 0; i < corners; ++i) {
      const double radius = size * (0.4 + static_cast<double>(random() % 100) / 120);
      line.push_back(std::polar(radius, (round % 2 == 0 ? 2 : -2) * kPi * i / corners));
    }
    // Sharp points are cut back on purpose, so this measures from the road to the line.
    const Lap lap = find_lap(drawing_of({closed(line)}));
    const Compiled compiled = compile(lap, named("Clicked"));
    for (Point& point : line) point = lap.ground.to_metres(point) * compiled.scale;
    double worst = 0;
    for (const Point point : compiled.road)
      worst = std::max(worst, length(nearest_on_loop(line, point) - point));
    EXPECT_LT(worst, 20) << round;
  }
}

}  // namespace
}  // namespace circuit
