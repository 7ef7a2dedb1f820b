// Our own tracks in the real game.
#include <gtest/gtest.h>

#include <memory>

#include "revs/circuit/built_in_circuits.hpp"
#include "revs/circuit/random_circuit.hpp"
#include "revs/game/rival_pace.hpp"
#include "tests/revs/circuit/made_up_plans.hpp"
#include "tests/revs/circuit/subroutine_caller.hpp"
#include "tests/support/content.hpp"
#include "tools/drive/clumsy_driver.hpp"
#include "tools/drive/test_driver.hpp"
#include "tools/drive/trial.hpp"

namespace revs {
namespace {

constexpr std::array<const char*, 2> kDiscOfEachEdition = {"revs-acornsoft.ssd",
                                                           "revs-superior.ssd"};

#define SKIP_WITHOUT_BOTH_EDITIONS() \
  for (const char* disc : kDiscOfEachEdition) SKIP_WITHOUT_DISC(disc)

/// A session on a written track, in the edition that `edition` picks by its lowest bit.
struct WrittenTrial {
  WrittenTrial(const TrackPlan& plan, unsigned edition, const support::Options& options = {})
      : file(write_track(plan).bytes),
        settings(support::settings_of(support::for_robots(options))) {
    Disc disc = examine_disc(support::read_disc(kDiscOfEachEdition[edition % 2]));
    disc.tracks = {read_track(file, "")};
    trial = std::make_unique<support::Trial>(std::vector<Disc>{disc}, settings);
  }

  support::TrialResult run_expert(int most_frames = 15000) const {
    support::TestDriver driver(settings.play, support::kExpertStyle);
    return trial->run(driver, 1, most_frames);
  }

  support::TrialResult run_passenger() const {
    support::ClumsyDriver driver(*support::find_beginner("passenger"), 1);
    return trial->run(driver, 1);
  }

  std::vector<u8> file;
  Settings settings;
  std::unique_ptr<support::Trial> trial;
};

bool is_one_clean_lap(const support::TrialResult& result) {
  return result.finished && result.crashes == 0 && result.laps.at(0).clean;
}

void expect_same_circuit(const Circuit& surveyed, const Circuit& laid) {
  ASSERT_EQ(surveyed.length(), laid.length());
  for (int i = 0; i < laid.length(); ++i) {
    ASSERT_TRUE(support::is_same_point(surveyed[i].right, laid[i].right) &&
                support::is_same_point(surveyed[i].across, laid[i].across) &&
                surveyed[i].flags == laid[i].flags)
        << "segment " << i;
  }
  ASSERT_EQ(surveyed.signs().size(), laid.signs().size());
  for (std::size_t i = 0; i < laid.signs().size(); ++i) {
    EXPECT_TRUE(support::is_same_point(surveyed.signs()[i].position, laid.signs()[i].position));
    EXPECT_EQ(surveyed.signs()[i].shape, laid.signs()[i].shape);
  }
}

/// Has the game lay more than a lap of road the wrong way. It first goes forward into a section, in
/// case the machine was stopped in the middle of laying a segment.
void expect_same_road_backwards(const emu::Machine& machine, const Circuit& laid) {
  const auto game = std::make_unique<support::SubroutineCaller>(machine);
  const Memory memory(game->machine().ram());
  for (int i = 0; i < 256; ++i) game->call(code::kGetTrackSegment);
  memory[at::kDirectionFacing] = 0x80;
  for (int i = 0; i < laid.length() + 10; ++i) {
    game->call(code::kGetTrackSegment);
    const auto edge = [memory](int offset) {
      const WordAddress x = at::kSegmentCoord + (memory[at::kFrontSegmentIndex] + offset);
      return Vector{memory.word(x), memory.word(x + 1), memory.word(x + 2)}.scaled(kUnit, 0);
    };
    constexpr int kToLeftEdge = 120;
    const Segment& segment = laid[memory.word(at::kObjectSegment + kFrontObject)];
    ASSERT_TRUE(support::is_same_point(edge(0).wrapped(), segment.right) &&
                support::is_same_point((edge(kToLeftEdge) - edge(0)).wrapped(), segment.across))
        << "move " << i;
  }
}

TEST(WrittenTracks, AreBuiltByEitherEditionExactlyAsWeLayThem) {
  SKIP_WITHOUT_BOTH_EDITIONS();
  for (unsigned seed = 0; seed < 4; ++seed) {
    SCOPED_TRACE(seed);
    const WrittenTrial run(support::wild_plan(seed), seed / 2);
    run.run_expert(200);
    const auto laid = std::make_unique<Circuit>();
    ASSERT_TRUE(lay_circuit(run.file, *laid));
    expect_same_circuit(run.trial->session().race().circuit(), *laid);
    expect_same_road_backwards(run.trial->session().seat().machine(), *laid);
  }
}

// The ratio is the mean of the game's own six tracks, which run from 0.81 to 0.88.
void expect_good_to_drive(const TrackPlan& plan, unsigned edition) {
  constexpr double kRealRatio = 0.83;
  constexpr int kProfessionalsSpeed = 0x5A16;
  SCOPED_TRACE(plan.name);
  EXPECT_TRUE(
      is_one_clean_lap(WrittenTrial(plan, edition, {{"revs_aids", "full"}}).run_passenger()));
  const WrittenTrial run(plan, edition + 1);
  const support::TrialResult result = run.run_expert();
  ASSERT_TRUE(is_one_clean_lap(result));
  const ConstMemory memory(run.trial->session().ram());
  const double rivals = rival_lap_time(memory, {memory[kProfessionalsSpeed] - 3}).count;
  EXPECT_NEAR(rivals / result.laps[0].hundredths, kRealRatio, kRealRatio * 0.05);
}

TEST(WrittenTracks, TheClubCircuitIsLappedCleanlyAndItsRivalsMatch) {
  SKIP_WITHOUT_BOTH_EDITIONS();
  expect_good_to_drive(built_in_circuit(kBuiltInCircuits - 1), 0);
}

TEST(SlowWrittenTracks, OwnCircuitsAndAnOvalAreLappedCleanlyAndTheirRivalsMatch) {
  SKIP_WITHOUT_BOTH_EDITIONS();
  for (int index = 0; index < kBuiltInCircuits; ++index)
    expect_good_to_drive(built_in_circuit(index), 1);
  expect_good_to_drive(support::oval_plan(250, 128), 0);
}

TEST(SlowWrittenTracks, ARaceOnEachOwnCircuitIsFinishedAgainstEitherKindOfRival) {
  SKIP_WITHOUT_BOTH_EDITIONS();
  for (int index = 0; index < kBuiltInCircuits; ++index) {
    const WrittenTrial run(built_in_circuit(index), index / 2,
                           {{"revs_aids", "full"},
                            {"revs_start", "race"},
                            {"revs_laps", "1"},
                            {"revs_rivals", index % 2 == 0 ? "modern" : "original"}});
    const support::TrialResult result = run.run_passenger();
    EXPECT_TRUE(result.finished) << index;
    EXPECT_EQ(result.crashes, 0) << index;
  }
}

/// Each of these laps ten numbers.
class SlowNumberedLaps : public testing::TestWithParam<u32> {};
INSTANTIATE_TEST_SUITE_P(SlowHundred, SlowNumberedLaps, testing::Range(0U, 10U));

TEST_P(SlowNumberedLaps, AreCleanAndTheirRivalsMatch) {
  SKIP_WITHOUT_BOTH_EDITIONS();
  for (u32 i = 0; i < 10; ++i) expect_good_to_drive(random_circuit(GetParam() * 100003 + i), i);
}

}  // namespace
}  // namespace revs
