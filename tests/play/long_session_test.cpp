// Sessions that outlast the game's own clock and its count of laps. The tests wind the real game's
// counters on, as the stand-in has neither limit.
#include <gmock/gmock.h>

#include "revs/race/live_scene.hpp"
#include "revs/render/ui/readout.hpp"
#include "tests/play/saved.hpp"
#include "tests/stand_in/twin.hpp"
#include "tests/support/core_rig.hpp"

namespace stand_in::long_session_test {
namespace {

constexpr unsigned kClockMinutes = 0x06E4;
constexpr int kMinute = 6000;

std::unique_ptr<Rig> start(const std::string& path) {
  auto rig = std::make_unique<Rig>(Options{{"revs_start", "home"},
                                           {"revs_laps", "1"},
                                           {"revs_aids", "full"},
                                           {"revs_gearbox", "automatic"}},
                                   support::read_disc(support::kAcornsoftDisc));
  rig->choose(path);
  rig->wait_for_cockpit();
  return rig;
}

revs::Readout readout(Rig& rig) {
  return revs::read_out(revs::live_scene(rig.twin().session.race(), 0, false, nullptr), false);
}

TEST(LongSession, ARaceOfOver80MinutesHasItsTrueTimeAndPlace) {
  SKIP_WITHOUT_DISC(support::kAcornsoftDisc);
  const auto rig = start("QUICK RACE > START RACE");
  rig->play("tap pad.b for 300; wait 7000");  // the rivals finish, while the player sits still
  rig->system_ram()[kClockMinutes] = 0x79;
  rig->play("hold pad.b; wait until &6E == 0 within 20000; release all; wait 30");
  const revs::Result::Entry& last = rig->twin().state().scoreboard.result.entries.back();
  EXPECT_EQ(last.driver, revs::car_of(0));
  EXPECT_THAT(last.time.count,
              testing::AllOf(testing::Gt(81 * kMinute), testing::Lt(84 * kMinute)));
  EXPECT_THAT(rig->menu().figure + rig->menu().subtitle, testing::Not(testing::HasSubstr("WIN")));
}

TEST(LongSession, PracticeCountsPast128LapsAndTimesTheLapInWhichTheClockRunsOut) {
  SKIP_WITHOUT_DISC(support::kAcornsoftDisc);
  const auto rig = start("PRACTICE > START PRACTICE");
  const unsigned lap = kCarLap + (*rig)[kPlayer];
  rig->system_ram()[kClockMinutes] = 0x78;
  rig->system_ram()[lap] = 127;
  rig->drive_to_lap(128);
  const int began = rig->clock();
  ASSERT_GT(began, 78 * kMinute) << "the lap begins before the clock runs out";
  const std::uint64_t first_frame = rig->frame();
  rig->play("hold pad.b");
  const revs::RecordList aided = {support::kSilverstone, true};
  while (saved_laps(*rig, aided).empty() && rig->frame() < first_frame + 10000) rig->run(10);
  rig->run(10);
  EXPECT_EQ(readout(*rig).to_go.view(), "LAP 129");
  // At the steady pace and 50 Hz, a frame is two hundredths of a second.
  const auto by_frames = static_cast<double>(2 * (rig->frame() - first_frame));
  EXPECT_THAT(saved_laps(*rig, aided), testing::ElementsAre(testing::Truly([&](int hundredths) {
                return std::abs(hundredths - by_frames) < 150;
              })));
}

}  // namespace
}  // namespace stand_in::long_session_test
