// The built-in circuits and the numbered ones, without the game.
#include <gtest/gtest.h>

#include <cmath>
#include <cstring>
#include <set>

#include "emu/base/checksum.hpp"
#include "revs/circuit/built_in_circuits.hpp"
#include "revs/circuit/random_circuit.hpp"
#include "revs/circuit/track_file.hpp"
#include "revs/model/lap_telemetry.hpp"

namespace revs {
namespace {

double metres_between(const Vector& a, const Vector& b) {
  return std::hypot(a.x - b.x, a.z - b.z) * kUnit / kGroundMetre;
}

/// The least distance between points of the centre line that are 25 segments or more apart.
double closest_approach(const std::vector<Vector>& centre) {
  constexpr int kNeighbours = 25;
  constexpr double kLongestSegment = 7;  // metres
  const int lap = static_cast<int>(centre.size());
  double least = 100;
  for (int i = 0; i < lap; ++i) {
    for (int j = i + kNeighbours; j < std::min(lap, lap + i - kNeighbours + 1);) {
      const double distance = metres_between(centre[i], centre[j]);
      least = std::min(least, distance);
      j += 1 + static_cast<int>((distance - least) / kLongestSegment);
    }
  }
  return least;
}

/// Checks what every circuit of ours promises, and returns its length in metres.
double check_made_circuit(const TrackPlan& plan) {
  const std::vector<u8> file = write_track(plan).bytes;
  const std::vector<TrackSite> sites = find_track_sites(file);
  EXPECT_TRUE(sites.size() == 1 && sites[0].intact);
  std::vector<Vector> centre;
  for (const RoadLine& line : road_of_track(file)) centre.push_back(line.centre());
  EXPECT_GE(closest_approach(centre), 45);

  EXPECT_EQ(plan.pieces[0].turn, 0);
  EXPECT_GE(plan.start_line, 40);  // the grid
  EXPECT_LT(plan.start_line, plan.pieces[0].segments);
  std::set<bool> ways;
  i32 sharpest = 0;
  for (const TrackPiece& piece : plan.pieces) {
    const i32 angle = std::abs(piece.turn) * piece.segments;
    if (angle > plan_degrees(29)) ways.insert(piece.turn > 0);
    if (angle > plan_degrees(75)) sharpest = std::max(sharpest, std::abs(piece.turn));
  }
  EXPECT_EQ(ways.size(), 2U);
  EXPECT_GT(sharpest, plan_degrees(4));  // a radius of 65 m

  double length = 0;
  for (std::size_t i = 0; i < centre.size(); ++i)
    length += metres_between(centre[i], centre[(i + 1) % centre.size()]);
  return length;
}

void check_numbered_circuits(u32 count) {
  for (u32 i = 0; i < count; ++i) {
    const u32 number = i * (kRandomCircuits - 1) / (count - 1);
    SCOPED_TRACE(number);
    const double length = check_made_circuit(random_circuit(number));
    EXPECT_TRUE(length >= 2200 && length <= 4500) << length;
  }
}

TEST(NumberedCircuits, CloseKeepApartAndHaveAGridAndASlowCorner) { check_numbered_circuits(100); }
TEST(SlowNumberedCircuits, AreGoodForAThousandNumbers) { check_numbered_circuits(1000); }

TEST(NumberedCircuits, AreNamedAndVaried) {
  EXPECT_EQ(random_circuit(123456).name, "Circuit 123456");
  std::set<std::size_t> piece_counts;
  std::set<bool> first_turns;
  for (u32 number = 0; number < 30; ++number) {
    const TrackPlan plan = random_circuit(number);
    piece_counts.insert(plan.pieces.size());
    first_turns.insert(plan.pieces[1].turn > 0);
  }
  EXPECT_GE(piece_counts.size(), 10U);
  EXPECT_EQ(first_turns.size(), 2U);
}

u32 crc_of_plan(const TrackPlan& plan) { return emu::crc32(write_track(plan).bytes); }

// Players share numbers, and a track's records, ghosts and states are kept under the checksum of
// its file. So once these bytes have been released, they must never change. If this fails, put the
// change behind a new kind of circuit, and do not record new checksums.
TEST(MadeCircuits, KeepTheirBytesForEver) {
  std::vector<u32> crcs;
  for (const u32 number : {0U, 1U, 1985U, 123456U, 999999U})
    crcs.push_back(crc_of_plan(random_circuit(number)));
  for (int index = 0; index < kBuiltInCircuits; ++index)
    crcs.push_back(crc_of_plan(built_in_circuit(index)));
  u32 of_many = 0;
  for (u32 number = 500000; number < 500200; ++number)
    of_many = of_many * 31 + crc_of_plan(random_circuit(number));
  crcs.push_back(of_many);
  EXPECT_EQ(crcs, (std::vector<u32>{2023215986, 2082687597, 3912083444, 2206654186, 3330015533,
                                    898811366, 4118553155, 2890053196, 80099668, 1605318252,
                                    1728469941, 2174744929}));
}

TEST(OwnCircuits, AreSoundAndHaveTheirCornersNamedInOrder) {
  for (int index = 0; index < kBuiltInCircuits; ++index) {
    const TrackPlan plan = built_in_circuit(index);
    SCOPED_TRACE(plan.name);
    EXPECT_LE(plan.name.size(), 14U);
    EXPECT_GT(check_made_circuit(plan), 1900);

    const std::vector<RoadLine> road = road_of_plan(plan);
    int last_mark = 0;
    int named = 0;
    for (const NamedCorner& corner : built_in_circuit_corners(index)) {
      if (!corner.name) break;
      ++named;
      EXPECT_LE(std::strlen(corner.name), 14U);
      EXPECT_GT(corner.mark, std::exchange(last_mark, corner.mark));
      // The road bends between the marks on either side.
      const auto across = [&](int mark) {
        const RoadLine& line = road[mark * road.size() / LapTelemetry::kMarks % road.size()];
        return line.left - line.right;
      };
      EXPECT_GT(metres_between(across(corner.mark - 1), across(corner.mark + 1)), 1) << corner.name;
    }
    EXPECT_GE(named, 7);
    EXPECT_LT(last_mark, LapTelemetry::kMarks);
  }
}

}  // namespace
}  // namespace revs
