// Runs a track's 6502 code without the game, whose part is played here.
#include "revs/circuit/road_code.hpp"

#include <gtest/gtest.h>

#include <memory>

#include "emu/os/assembler.hpp"
#include "emu/os/builtin_os.hpp"
#include "revs/circuit/track_file.hpp"
#include "revs/circuit/track_layout.hpp"
#include "revs/game/memory.hpp"
#include "tests/revs/circuit/made_up_plans.hpp"
#include "tests/revs/circuit/subroutine_caller.hpp"

namespace revs {
namespace {

class HookedTrack final : public support::SubroutineCaller {
 public:
  explicit HookedTrack(const TrackPlan& plan)
      : SubroutineCaller(emu::Machine(emu::os::make_rom())) {
    const std::vector<u8> file = write_track(plan).bytes;
    std::copy_n(file.begin(), track_layout::kChecksum, &memory()[track_layout::kRunAddress]);
    // These are the game's routines that the code calls, and the ends of the calls that it patches.
    for (const int address :
         {kMultiply, 0x1442, 0x18BC, kNewSegment + 3, kTrackDrawn + 3, kEdgePoint + 4})
      memory()[address] = emu::Assembler::kRts;
    machine().set_trap(kMultiply, true);
    call(track_layout::kRunAddress + track_layout::kStartUpHook);
  }

  static constexpr int kNewSegment = 0x1335;
  static constexpr int kTrackDrawn = 0x1725;
  static constexpr int kEdgePoint = 0x246D;

  Memory memory() { return Memory(machine().ram()); }

  /// Moves the front of the ring to a segment, and returns the vectors that the code gives for it.
  RoadStep step_at(int segment, bool backwards) {
    int section = 0;
    int within = modulo(segment - memory().word(at::kTrackStartLine), memory().track_length());
    for (; within >= memory()[at::kTrackSectionSize + section]; section += kSectionSize)
      within -= memory()[at::kTrackSectionSize + section];
    memory()[at::kObjTrackSection + kFrontObject] = emu::low_byte(section);
    memory()[at::kObjSectionSegment + kFrontObject] = emu::low_byte(within);
    memory().set_word(at::kObjectSegment + kFrontObject, segment);
    memory()[at::kDirectionFacing] = backwards ? 0x80 : 0;
    call(kNewSegment);
    const auto entry = [this](int table) { return static_cast<i8>(memory()[table + memory()[2]]); };
    return {{entry(0x5400), entry(0x5500), entry(0x5600)},
            {4 * entry(0x5700), 0, 4 * entry(0x5800)}};
  }

  Cycles on_trap(emu::Machine& machine) override {
    if (machine.cpu().pc != kMultiply) return SubroutineCaller::on_trap(machine);
    const int product = machine.cpu().a * memory()[0x75];
    machine.cpu().a = emu::high_byte(product);
    memory()[0x74] = emu::low_byte(product);
    return kProceed;
  }

 private:
  static constexpr int kMultiply = 0x0C00;
};

TEST(RoadCode, GivesTheWritersRoadInEitherDirection) {
  for (unsigned seed = 0; seed < 4; ++seed) {
    const TrackPlan plan = support::wild_plan(seed);
    const std::vector<RoadLine> road = road_of_plan(plan);
    const int lap = static_cast<int>(road.size());
    ASSERT_GT(lap, 0);
    const auto track = std::make_unique<HookedTrack>(plan);
    // The code first has to find a place far from its cursor. It then turns round twice.
    int segment = lap / 3;
    for (int move = 0; move < 2 * lap + 50; ++move) {
      const bool backwards = move > lap && move < 2 * lap + 20;
      segment = modulo(segment + (backwards ? -1 : 1), lap);
      const RoadStep step = track->step_at(segment, backwards);
      const RoadLine& line = road[segment];
      ASSERT_TRUE(
          support::is_same_point(step.along, road[(segment + 1) % lap].right - line.right) &&
          support::is_same_point(step.across, line.left - line.right))
          << "seed " << seed << ", move " << move;
    }
  }
}

TEST(RoadCode, GivesDistantLinesTheColourAtTheLeftOfTheScreen) {
  const auto track = std::make_unique<HookedTrack>(support::oval_plan());
  const Memory memory = track->memory();
  // In a left turn the right edge comes into view first. The screen begins at a yaw of -20.
  constexpr std::array<int, 7> kRightYaws = {-50, -40, -10, -5, 0, 5, 10};
  constexpr std::array<int, 7> kLeftYaws = {-55, -50, -40, -30, -15, -10, -10};
  constexpr int kHorizon = 60;
  constexpr int kColours = 0x5F60;
  memory[0x1F] = kHorizon;
  for (int i = 0; i < 7; ++i) {
    memory[0x5E90 + 6 + i] = emu::low_byte(kRightYaws[i]);
    memory[0x5E90 + 46 + i] = emu::low_byte(kLeftYaws[i]);
    memory[0x5EE0 + 6 + i] = memory[0x5EE0 + 46 + i] = 0;
    memory[0x0450 + kHorizon - i] = emu::low_byte(6 + i);
    memory[0x0400 + kHorizon - i] = emu::low_byte(i == 6 ? 55 : 46 + i);
    memory[kColours + kHorizon - i] = 0;
  }
  track->call(HookedTrack::kTrackDrawn);
  std::vector<int> notes;
  for (int i = 1; i < 7; ++i) notes.push_back(memory[kColours + kHorizon - i]);
  // Grass, a crossing, road, a crossing, grass, and a line too near to be touched.
  EXPECT_EQ(notes, (std::vector<int>{0x23, 0, 0x20, 0, 0x23, 0}));
}

TEST(RoadCode, BeginsALineWithGrassOnlyIfTheWholeVergeIsInView) {
  const auto track = std::make_unique<HookedTrack>(support::oval_plan());
  const Memory memory = track->memory();
  // These are the yaws of three points of the left edge. The line is on the stretch to the last.
  const auto is_grass = [&](std::array<int, 3> yaws, bool middle_is_hidden) {
    constexpr int kLine = 59;
    for (int i = 0; i < 3; ++i) memory[0x5E90 + 50 + i] = emu::low_byte(yaws[i]);
    memory[0x5EE0 + 50] = 0;
    memory[0x5EE0 + 51] = middle_is_hidden ? 0x80 : 0;
    memory[0x1F] = kLine + 1;
    memory[0x0400 + kLine] = 52;
    memory[0x0400 + kLine - 1] = 55;
    memory[0x5F60 + kLine] = 0;
    track->call(HookedTrack::kTrackDrawn);
    return memory[0x5F60 + kLine] == 0x23;
  };
  EXPECT_TRUE(is_grass({-22, -18, -18}, false));
  EXPECT_FALSE(is_grass({-22, -18, -18}, true));
  EXPECT_FALSE(is_grass({-10, -19, -10}, false));
  EXPECT_FALSE(is_grass({-10, -10, -19}, false));
}

TEST(RoadCode, RaisesFarPointsThatWouldHideTheRoad) {
  const auto track = std::make_unique<HookedTrack>(support::oval_plan());
  const Memory memory = track->memory();
  // These are the lines of the left edge's two far sections, and of its first three points.
  const auto after_third_point = [&](std::vector<int> lines) {
    constexpr int kFarSections = 0x5F20 + 44;
    for (int i = 0; i < 5; ++i) memory[kFarSections + i] = emu::low_byte(lines[i]);
    memory[0x12] = 48;
    memory[0x42] = 2;
    memory[0x8D] = emu::low_byte(lines[4]);
    track->call(HookedTrack::kEdgePoint);
    for (int i = 0; i < 5; ++i) lines[i] = memory[kFarSections + i];
    return lines;
  };
  EXPECT_EQ(after_third_point({40, -12, 45, 52, 57}), (std::vector<int>{40, 57, 57, 57, 57}));
  EXPECT_EQ(after_third_point({60, 50, 59, 52, 57}), (std::vector<int>{60, 50, 59, 57, 57}));
}

}  // namespace
}  // namespace revs
