// Replays, sectors and duels.
#include <gmock/gmock.h>

#include "revs/menu/comparison.hpp"
#include "revs/race/live_scene.hpp"
#include "revs/render/ui/readout.hpp"
#include "tests/play/saved.hpp"
#include "tests/stand_in/twin.hpp"
#include "tools/drive/telemetry.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace revs::replay_test {
namespace {

using stand_in::Rig;
using stand_in::Twin;

stand_in::Options assisted_at_home() {
  return stand_in::assisted(
      {{"revs_start", "home"}, {"revs_class", "amateur"}, {"revs_laps", "2"}, {"revs_grid", "10"}});
}

void start_race(Rig& rig) {
  rig.choose("QUICK RACE > START RACE");
  rig.play("hold pad.b");
  while (rig.twin().state().replay_index.length() == 0 && rig.frame() < 1000) rig.run();
}

void open_replay(Rig& rig) {
  rig.play("release all");
  rig.pause_and_choose("REPLAY AND LAPS > REPLAY");
  ASSERT_EQ(rig.twin().session.mode(), Mode::kReplay);
}

/// No state holds the recording, so the twin starts the race and makes its own.
class Replays : public testing::Test {
 protected:
  void SetUp() override {
    core.point_at("QUICK RACE > START RACE");
    rig = &core.twin();
    rig->controls.pads[0].buttons = mask(Button::kA);
    rig->run();
    rig->controls.pads[0].buttons = mask(Button::kB);
    ASSERT_TRUE(rig->run_until([&] { return replay_index().length() > 0; }, 1000));
  }

  const ReplayIndex& replay_index() const { return rig->state().replay_index; }
  const Timeline& timeline() const { return rig->director.timeline(); }
  /// Where a car is shown at a moment; -1 if there is no replay.
  i32 shown(u32 moment, u8 car = 19) {
    const auto field = replay.scene(timeline(), replay_index(),
                                    {Fraction::wholes(static_cast<i32>(moment)), {}, car});
    return field ? field->watched().place.along : -1;
  }

  Rig core{assisted_at_home()};
  Twin* rig = nullptr;
  Replay replay;
};

TEST_F(Replays, ShowEveryCarWhereItWasEvenAfterTheResult) {
  std::map<u32, std::array<i32, kDrivers>> seen;
  for (; rig->session.mode() == Mode::kPlaying && seen.size() < 2000; rig->run()) {
    if (!replay_index().new_snapshot()) continue;
    const Scene field = live_scene(rig->session.race(), 0, true, nullptr);
    for (const SceneCar& runner : field.cars())
      seen[replay_index().length() - 1][runner.driver] = runner.place.along;
  }
  ASSERT_EQ(rig->state().menu.present_page(), PageId::kResult);
  ASSERT_GT(seen.size(), 200U);
  for (const auto& [moment, places] : seen) {
    const auto car = static_cast<u8>(moment % kDrivers);
    ASSERT_EQ(shown(moment, car), places[car]) << moment;
  }
}

TEST_F(Replays, HaveWhatLedUpToALoadedStateOrStartThere) {
  rig->run(600);
  const headless::Bytes fork = rig->save();
  const u32 at_fork = replay_index().length();
  rig->run(300);
  const headless::Bytes flat_out = rig->save();
  const i32 early = shown(at_fork - 10);
  const i32 late = shown(at_fork + 50);

  rig->load(fork);
  EXPECT_EQ(shown(at_fork + 50), shown(at_fork - 1)) << "what has yet to happen";
  rig->controls.pads[0].buttons = mask(Button::kY);
  rig->run(300);
  EXPECT_EQ(shown(at_fork - 10), early);
  EXPECT_NE(shown(at_fork + 50), late);

  rig->load(flat_out);
  EXPECT_EQ(shown(0), -1) << "it holds another race";
  const u32 length = replay_index().length();
  rig->run(100);
  EXPECT_EQ(timeline().first(), length);
  EXPECT_NE(shown(0), shown(5)) << "it plays from its first moment";
}

TEST(Replay, ChangesNothingInTheRaceAndKeepsALateJoinerInStep) {
  Rig rig(assisted_at_home());
  start_race(rig);
  rig.play("wait 700; release all");
  Rig guest(assisted_at_home());
  Rig unwatched(assisted_at_home());
  for (Rig* other : {&guest, &unwatched}) ASSERT_TRUE(other->load_state(rig.save_state()));
  for (Rig* own : {&rig, &guest}) {
    open_replay(*own);
    own->tap("pad.r pad.y pad.x pad.up pad.l pad.b");
  }
  EXPECT_TRUE(guest.save_state() == rig.save_state());
  unwatched.tap("pad.start");
  for (Rig* own : {&rig, &unwatched}) own->play("tap pad.start; wait 200");
  EXPECT_TRUE(rig.system_ram().bytes() == unwatched.system_ram().bytes());
}

TEST(Replay, PausesSlowsHurriesWindsAndJumps) {
  Rig rig(assisted_at_home());
  start_race(rig);
  rig.run(1200);
  open_replay(rig);
  const auto playback = [&rig] { return rig.twin().state().replay.playback(); };
  const auto tenths_in_a_second = [&] {
    const Fraction before = playback().position;
    rig.run(50);
    return (playback().position - before).parts / double{Fraction::kParts};
  };
  EXPECT_NEAR(tenths_in_a_second(), 10, 0.1);
  rig.tap("pad.up pad.up");
  EXPECT_NEAR(tenths_in_a_second(), 40, 0.5);
  rig.tap("pad.down pad.down pad.down pad.down");
  EXPECT_NEAR(tenths_in_a_second(), 2.5, 0.2);
  rig.tap("pad.a");
  EXPECT_EQ(tenths_in_a_second(), 0);
  rig.play("hold pad.left");
  EXPECT_LT(tenths_in_a_second(), -10);
  rig.play("wait 200; release all");
  EXPECT_EQ(playback().position.parts, 0);

  const ReplayIndex replay_index = rig.twin().state().replay_index;
  ASSERT_FALSE(replay_index.highlights().empty());
  rig.play("tap pad.r for 1 gap 1");
  EXPECT_NEAR(playback().position.parts / double{Fraction::kParts},
              replay_index.highlights()[0].snapshot - 30, 1);
  EXPECT_EQ(playback().car, 19);
}

TEST(Replay, SoundsTheSameWithRollback) {
  Rig straight(assisted_at_home());
  Rig rolled(assisted_at_home());
  for (Rig* rig : {&straight, &rolled}) {
    start_race(*rig);
    rig->run(700);
    open_replay(*rig);
    rig->run(250);
  }
  int loudest = 0;
  for (int frame = 0; frame < 100; ++frame) {
    headless::roll_back(rolled);
    straight.run();
    rolled.run();
    ASSERT_TRUE(rolled.audio() == straight.audio()) << frame;
    for (const int sample : straight.audio()) loudest = std::max(loudest, sample);
  }
  EXPECT_GT(loudest, 300);
}

TEST_F(Replays, FollowTheCarThatIsClosestBehindAnother) {
  rig->run(1200);
  const u32 middle = 80 + 39;
  const auto field = replay.scene(timeline(), replay_index(), {Fraction::wholes(middle), {}});
  ASSERT_TRUE(field);
  const int lap = field->circuit.length() * CarPlace::kSegment;
  int gap = lap;
  for (const SceneCar& other : field->cars().subspan(1))
    gap = std::min(gap, modulo(other.place.along - field->watched().place.along, lap));
  EXPECT_LT(gap, 3 * CarPlace::kSegment);
}

TEST(ReplayedRace, IsSeenAndHeardFromEachCameraAndIsSilentWhenPaused) {
  Rig rig(stand_in::assisted(stand_in::race({{"revs_resolution", "240"}})));
  rig.play("hold pad.b; wait 1200; release all");
  open_replay(rig);
  rig.config().audio_enabled = true;
  const auto peak = [&rig] {
    int most = 0;
    for (int frame = 0; frame < 25; ++frame) {
      rig.run();
      for (const int sample : rig.audio()) most = std::max(most, std::abs(sample));
    }
    return most;
  };
  rig.run(400);
  for (int camera = 0; camera < 4; ++camera) {
    EXPECT_THAT(peak(), testing::AllOf(testing::Gt(300), testing::Lt(32'000))) << camera;
    const headless::Picture before = rig.look();
    EXPECT_TRUE(rig.look() != before) << camera;
    rig.tap("pad.x");
  }
  rig.tap("pad.a");
  EXPECT_EQ(peak(), 0);
  const headless::Picture still = rig.look();
  EXPECT_FALSE(rig.look() != still);
}

TEST(Sectors, AddUpToTheLapAndShowWhereASlowLapLostItsTime) {
  Rig core(assisted_at_home());
  core.choose("PRACTICE > START PRACTICE");
  Twin& rig = core.twin();
  const LapRecorder& laps = rig.session.race()[0].laps();
  const LapTelemetry& present = laps.telemetry().present();
  support::Telemetry telemetry;
  const auto drive_until = [&](Button pedal, auto done) {
    rig.controls.pads[0].buttons = mask(pedal);
    ASSERT_TRUE(
        rig.run_until([&] { return telemetry.follow(rig.session.race()[0]), done(); }, 4500));
  };
  const auto finish_lap = [&] {
    drive_until(Button::kB, [&] { return present.size() > LapTelemetry::kMarksInSector; });
    drive_until(Button::kB, [&] { return present.size() < LapTelemetry::kMarksInSector; });
  };
  for (int lap = 0; lap < 2; ++lap) {
    finish_lap();
    drive_until(Button::kB, [&] { return present.size() == 96 || present.size() == 97; });
  }
  drive_until(Button::kY, [&] { return rig.game().motion().latest().car.speed < speed_steps(9); });
  drive_until(Button::kB, [&] { return present.size() > 2 * LapTelemetry::kMarksInSector; });
  const Readout readout = read_out(Director::live(rig.session, 0, {}, rig.profile), false);
  EXPECT_EQ(readout.sectors[1].verdict, Readout::Sector::Verdict::kSlower);
  EXPECT_EQ(readout.sectors[2].verdict, Readout::Sector::Verdict::kToCome);
  finish_lap();

  const LapRecords& records = *rig.profile.find({support::kSilverstone});
  const ReferenceLaps& best = records.reference_laps;
  const LapTelemetry& slow = laps.telemetry().last();
  EXPECT_EQ(slow.sector(0) + slow.sector(1) + slow.sector(2), laps.finished_lap().hundredths);
  EXPECT_EQ(best.lap.time().count, records.laps[0].hundredths);
  EXPECT_FALSE(best.lap.time() < best.best_possible());
  const Comparison comparison(slow, best, support::kSilverstone);
  EXPECT_THAT(std::string(comparison.verdict), testing::StartsWith("Stowe cost you most"));
  EXPECT_GT(comparison.lost_near(100) + comparison.lost_near(105) + comparison.lost_near(110), 20);
  EXPECT_NEAR(comparison.lost_near(40), 0, 5);
  EXPECT_THAT(std::string(Comparison(slow, best, new_circuit_id(0)).verdict),
              testing::StartsWith("Turn "));

  const std::string csv = telemetry.csv("=1+1", rig.session.race().circuit().length());
  EXPECT_THAT(csv, testing::HasSubstr("percent\r\n\"'=1+1\",0.00,"));
  EXPECT_NEAR(static_cast<double>(std::count(csv.begin(), csv.end(), '\n')),
              best.lap.time().count / 9.4, 5);
}

TEST(Sectors, AndThePageThatComparesThemAreDrawn) {
  Rig rig(stand_in::assisted(stand_in::practice({{"revs_view", "remastered"}})));
  constexpr auto kPurple = static_cast<stand_in::Colour>(0x7B28CE);
  constexpr auto kBestLap = static_cast<stand_in::Colour>(0x5ACBFF);
  rig.wait_for_cockpit();
  EXPECT_EQ(count_pixels(rig.look(), kPurple), 0);
  rig.drive_to_lap(3);
  EXPECT_GT(count_pixels(rig.look(), kPurple, {35, 5, 65, 20}), 300);
  rig.play("wait 100");
  rig.drive_to_lap(4);
  rig.pause_and_choose("REPLAY AND LAPS > COMPARE LAPS");
  EXPECT_GT(count_pixels(rig.look(), kBestLap), 300);
}

TEST(TelemetryNames, StayTextInASpreadsheet) {
  for (const char* name :
       {"=A1", "+1", "-1", "@SUM(1)", "\t=1", " =1", "007", "1/2", "MAR 1", "true"})
    EXPECT_EQ(support::csv_text(name), std::string("\"'") + name + '"');
  for (const char* name : {"DRIVER 1", "MARK", "A,B", "Émile", ""})
    EXPECT_EQ(support::csv_text(name), std::string("\"") + name + '"');
  EXPECT_EQ(support::csv_text("JO \"X\""), "\"JO \"\"X\"\"\"");
}

TEST(Duel, BeginsAsTheSecondPadJoinsHasOnlyTwoCarsAndKeepsTheScore) {
  Rig rig(assisted_at_home());
  rig.tap("pad.l pad2.y");
  ASSERT_EQ(rig.menu().title, "TWO PLAYERS");
  rig.set("CARS", "Duel");
  rig.choose("START RACE");
  for (const int winner : {1, 0, 1}) {
    const std::string slower = winner == 0 ? "pad2" : "pad";
    rig.wait_for_cockpit();
    rig.play("hold pad.b pad2.b; wait until &63 > 20 within 1500");
    rig.play("tap " + slower + ".y for 150 gap 0");
    for (const int player : {0, 1}) {
      const Scene field = live_scene(rig.twin().session.race(), player);
      EXPECT_EQ(field.car_count, 2U);
      EXPECT_EQ(field.tick.place.count, player == winner ? 1 : 2);
    }
    drive_to_result(rig, "pad.b pad2.b");
    EXPECT_EQ(rig.menu().table.size(), 2U);
    EXPECT_EQ(rig.menu().title, "DRIVER " + std::to_string(winner + 1) + " WINS!");
    if (rig.menu().figure == "RACES WON, 1 V 2 1 - 2") return;
    rig.choose("REMATCH", winner == 0 ? "pad" : "pad2");
  }
  FAIL() << "the score is not kept";
}

}  // namespace
}  // namespace revs::replay_test
