#include <gmock/gmock.h>

#include "tests/circuit/made_up_lines.hpp"

namespace circuit {
namespace {

using namespace made_up;
using testing::Contains;
using testing::HasSubstr;

double worst_miss(const Lap& lap, const Loop& truth) {
  return measure_misfit(in_place(lap, lap.centre), truth).worst;
}

std::string why_no_lap(const std::vector<Loop>& lines) {
  return refusal_of([&] { find_lap(drawing_of(lines)); });
}

TEST(Lap, KeepsACleanLineAndItsStart) {
  for (const Loop& line : {club_circuit(), closed(figure_of_eight())}) {
    const Lap lap = find_lap(drawing_of({line}));
    EXPECT_LT(worst_miss(lap, line), 0.2);
    EXPECT_LT(length(in_place(lap, lap.centre)[0] - line[0]), 1);
    EXPECT_THAT(lap.notes, testing::IsEmpty());
  }
}

TEST(Lap, MendsEndsThatFallShortOrOvershootAndPointsThatRepeat) {
  const Loop line = club_circuit();
  for (const int extra : {-30, -2, 2, 5, 60, 300}) {
    Loop drawn;
    for (int i = 0; i < static_cast<int>(line.size()) + extra; ++i)
      drawn.insert(drawn.end(), 1 + i % 3, round_at(line, i) + Point(0, i / 300.0));
    const Lap lap = find_lap(drawing_of({drawn}));
    EXPECT_LT(worst_miss(lap, line), 4) << extra;
    EXPECT_NEAR(perimeter(lap.centre), perimeter(line), 10) << extra;
  }
}

TEST(Lap, FindsOneLapInANoisyTraceThatLeavesThePits) {
  unsigned seed = 0;
  for (const auto& [scale, metres_per_fix] :
       {std::pair(1.0, 20.0), {1.0, 2.0}, {0.4, 1.0}, {0.4, 10.0}}) {
    for (const double laps : {2.0, 6.0}) {
      SCOPED_TRACE(++seed);
      const Loop line = scaled(club_circuit(), scale);
      const Lap lap = find_lap(drawing_of({gps_trace(line, laps, metres_per_fix, seed)}));
      EXPECT_LT(measure_misfit(in_place(lap, lap.centre), line).rms, 2.5);
      EXPECT_LT(worst_miss(lap, line), 10);
      EXPECT_NEAR(perimeter(lap.centre) / perimeter(line), 1, 0.04);
      EXPECT_THAT(lap.notes, Contains(HasSubstr("laps were averaged")));
    }
  }
}

TEST(Lap, ChoosesTheCircuitAmongOtherLinesUnlessTold) {
  const Loop frame = closed({{-900, -900}, {900, -900}, {900, 900}, {-900, 900}});
  const Loop road = {{0, -500}, {2000, -600}, {5000, -500}};
  const Drawing drawing = drawing_of({frame, road, closed(oval()), closed(club_circuit())});
  EXPECT_LT(worst_miss(find_lap(drawing), club_circuit()), 1);
  EXPECT_THAT(find_lap(drawing).notes, Contains(HasSubstr("line 4")));
  EXPECT_LT(worst_miss(find_lap(drawing, "3"), oval()), 1);
  EXPECT_THAT(refusal_of([&] { find_lap(drawing, "5"); }), HasSubstr("from 1 to 4"));
}

TEST(Lap, JoinsAMapsRoadsAndPassesThePitLane) {
  const Loop line = closed(club_circuit());
  const Loop first(line.begin(), line.begin() + 301);
  const Loop backwards(line.rend() - 401, line.rend() - 300);
  const Loop last(line.begin() + 400, line.end());
  const Loop pits = {line[400], line[400] + Point(60, 0), line[400] + Point(90, -200)};
  EXPECT_LT(worst_miss(find_lap(drawing_of({last, pits, backwards, first})), line), 1);
}

TEST(Lap, MeasuresDegreesOnTheEllipsoidAndAcrossTheDateLine) {
  Drawing drawing =
      drawing_of({closed({{179.995, 60}, {-179.995, 60}, {-179.995, 60.01}, {179.995, 60.01}})});
  drawing.units = Drawing::Units::kDegrees;
  // At 60 degrees north, a degree is 55,800 m east and 111,412 m north.
  EXPECT_NEAR(perimeter(find_lap(drawing).centre), 2 * (558 + 1114.12), 3);
}

TEST(Lap, SaysWhereAndWhyALineIsNotACircuit) {
  const Loop line = club_circuit();
  EXPECT_THAT(why_no_lap({Loop(line.begin(), line.begin() + 250)}),
              HasSubstr("does not come back to its start. It begins at x 270.0, y 0.0"));
  EXPECT_THAT(
      why_no_lap({{{0, 0}, {900, 0}, {900, 600}, {1500, 600}, {900, 600}, {0, 600}, {0, 0}}}),
      HasSubstr("doubles back on itself near x 14"));
  EXPECT_THAT(why_no_lap({{{0, 0}, {900, 0}, {0, 0}}}), HasSubstr("doubles back"));
  EXPECT_THAT(why_no_lap({{{5, 5}}}), HasSubstr("more than one point"));
  EXPECT_THAT(why_no_lap({scaled(line, 1e-5)}), HasSubstr("name the columns lon and lat"));
  EXPECT_THAT(why_no_lap({scaled(line, 1000)}), HasSubstr("the limit is 1000 km"));
}

}  // namespace
}  // namespace circuit
