// Replays, sectors and duels, against docs/replays.md and docs/two-players.md.
#include <gmock/gmock.h>

#include "revs/menu/comparison.hpp"
#include "revs/race/live_scene.hpp"
#include "revs/render/ui/readout.hpp"
#include "tests/stand_in/bare_session.hpp"
#include "tools/drive/telemetry.hpp"

namespace revs::replay_test {
namespace {

using stand_in::BareSession;
using stand_in::Rig;

PlaySettings assisted_at_home() {
  PlaySettings settings;
  settings.start = Start::kHome;
  settings.race_class = 1;
  settings.race_length = 4;  // two laps
  settings.grid_position = 10;
  settings.seats.fill({true, true});
  return settings;
}

class Replays : public testing::Test {
 protected:
  static std::unique_ptr<BareSession> fresh() {
    auto made = std::make_unique<BareSession>(stand_in::superior_disc(), assisted_at_home());
    made->run();
    return made;
  }
  void SetUp() override {
    rig->choose({"QUICK RACE", "START RACE"});
    rig->controls.pads[0].buttons = mask(Button::kB);
    ASSERT_TRUE(rig->run_until([&] { return reel().length() > 0; }, 20));
  }

  static void open(BareSession& own) {
    own.tap(Button::kStart);
    own.choose({"REPLAY AND LAPS", "REPLAY"});
    ASSERT_TRUE(own.session.is_replaying());
  }
  const Reel& reel() const { return rig->session.reel(); }
  const Viewing& viewing() const { return rig->session.home().replay().viewing(); }
  /// Where a car is shown at a moment; -1 if there is no replay.
  i32 shown(BareSession& own, u32 moment, u8 car = 19) {
    const auto field =
        replay.scene(own.timeline, own.session.reel(), {static_cast<i32>(moment * 256), 0, car});
    return field ? field->watched().place.along : -1;
  }

  std::unique_ptr<BareSession> rig = fresh();
  Replay replay;
};

TEST_F(Replays, ShowEveryCarWhereItWasEvenAfterTheResult) {
  std::map<u32, std::array<i32, kDrivers>> seen;
  for (; rig->session.mode() == Mode::kPlay && seen.size() < 2000; rig->run()) {
    if (!reel().new_moment()) continue;
    const Scene field = live_scene(rig->session.race(), 0, true, nullptr);
    for (const SceneCar& runner : field.cars())
      seen[reel().length() - 1][runner.driver] = runner.place.along;
  }
  ASSERT_EQ(rig->session.home().navigator().screen(), Screen::kResult);
  ASSERT_GT(seen.size(), 200U);
  for (const auto& [moment, places] : seen) {
    const auto car = static_cast<u8>(moment % kDrivers);
    ASSERT_EQ(shown(*rig, moment, car), places[car]) << moment;
  }
}

TEST_F(Replays, HaveWhatLedUpToALoadedStateOrStartThere) {
  rig->run(600);
  const headless::Bytes fork = rig->save();
  const u32 at_fork = reel().length();
  rig->run(300);
  const headless::Bytes flat_out = rig->save();
  const i32 early = shown(*rig, at_fork - 10);
  const i32 late = shown(*rig, at_fork + 50);

  ASSERT_EQ(rig->load(fork), "");
  EXPECT_EQ(shown(*rig, at_fork + 50), shown(*rig, at_fork - 1)) << "what has yet to happen";
  rig->controls.pads[0].buttons = mask(Button::kY);
  rig->run(300);
  EXPECT_EQ(shown(*rig, at_fork - 10), early);
  EXPECT_NE(shown(*rig, at_fork + 50), late);

  ASSERT_EQ(rig->load(flat_out), "");
  EXPECT_EQ(shown(*rig, 0), -1) << "it holds another race";
  const u32 length = reel().length();
  rig->run(100);
  EXPECT_EQ(rig->timeline.first(), length);
  EXPECT_NE(shown(*rig, 0), shown(*rig, 5)) << "it plays from its first moment";
}

TEST_F(Replays, ChangeNothingInTheRaceAndKeepALateJoinerInStep) {
  rig->run(700);
  const auto guest = fresh();
  const auto unwatched = fresh();
  ASSERT_EQ(guest->load(rig->save()), "");
  ASSERT_EQ(unwatched->load(rig->save()), "");
  for (BareSession* own : {rig.get(), guest.get()}) {
    open(*own);
    for (const Button button :
         {Button::kR, Button::kY, Button::kX, Button::kUp, Button::kL, Button::kB}) {
      own->run(20);
      own->tap(button);
    }
  }
  EXPECT_EQ(guest->save(), rig->save());
  unwatched->tap(Button::kStart);
  for (BareSession* own : {rig.get(), unwatched.get()}) {
    own->tap(Button::kStart);
    own->run(200);
  }
  EXPECT_TRUE(std::equal(rig->session.ram().begin(), rig->session.ram().end(),
                         unwatched->session.ram().begin()));
}

TEST_F(Replays, PauseSlowHurryWindAndJump) {
  rig->run(1200);
  open(*rig);
  const auto tenths_in_a_second = [&] {
    const i32 before = viewing().position;
    rig->run(50);
    return (viewing().position - before) / 256.0;
  };
  EXPECT_NEAR(tenths_in_a_second(), 10, 0.1);
  rig->tap(Button::kUp);
  rig->tap(Button::kUp);
  EXPECT_NEAR(tenths_in_a_second(), 40, 0.5);
  for (int press = 0; press < 4; ++press) rig->tap(Button::kDown);
  EXPECT_NEAR(tenths_in_a_second(), 2.5, 0.2);
  rig->tap(Button::kA);
  EXPECT_EQ(tenths_in_a_second(), 0);
  rig->controls.pads[0].buttons = mask(Button::kLeft);
  EXPECT_LT(tenths_in_a_second(), -10);
  rig->run(200);
  EXPECT_EQ(viewing().position, 0);

  ASSERT_FALSE(reel().highlights().empty());
  rig->tap(Button::kR);
  EXPECT_NEAR(viewing().position / 256.0, reel().highlights()[0].moment - 30, 1);
  EXPECT_EQ(viewing().car, 19);
}

TEST_F(Replays, FollowTheCarThatIsClosestBehindAnother) {
  rig->run(1200);
  const u32 middle = 80 + 39;
  const auto field = replay.scene(rig->timeline, reel(), {256 * middle});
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
  rig.tap("pad.start pad.x pad.up pad.up pad.a pad.a");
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
  BareSession rig(stand_in::superior_disc(), assisted_at_home());
  rig.run();
  rig.choose({"PRACTICE", "START PRACTICE"});
  const LapRecorder& laps = rig.session.race()[0].laps();
  const Trace& present = laps.tracer().present();
  support::Telemetry telemetry;
  const auto drive_until = [&](Button pedal, auto done) {
    rig.controls.pads[0].buttons = mask(pedal);
    ASSERT_TRUE(rig.run_until([&] { return telemetry.follow(rig.session.race()[0]), done(); }, 90));
  };
  for (int lap = 0; lap < 2; ++lap) {
    drive_until(Button::kB, [&] { return laps.just_finished(); });
    drive_until(Button::kB, [&] { return present.size() == 96 || present.size() == 97; });
  }
  drive_until(Button::kY, [&] { return rig.game().motion().latest().car.speed < speed_steps(9); });
  drive_until(Button::kB, [&] { return present.size() > 2 * Trace::kMarksInSector; });
  const Benchmark& best = rig.profile.find(rig.session.track())->benchmark;
  Readout readout;
  read_sectors(live_scene(rig.session.race(), 0, true, nullptr), best, readout);
  EXPECT_EQ(readout.sectors[1].verdict, Readout::Sector::Verdict::kSlower);
  EXPECT_EQ(readout.sectors[2].verdict, Readout::Sector::Verdict::kToCome);
  drive_until(Button::kB, [&] { return laps.just_finished(); });

  const Trace& slow = laps.tracer().last();
  EXPECT_EQ(slow.sector(0) + slow.sector(1) + slow.sector(2), laps.finished_lap().hundredths);
  EXPECT_EQ(best.lap.time().count, rig.profile.find(rig.session.track())->laps[0].hundredths);
  EXPECT_FALSE(best.lap.time() < best.best_possible());
  const Comparison comparison(slow, best, TrackId::kSilverstone);
  EXPECT_THAT(std::string(comparison.verdict), testing::StartsWith("Stowe cost you most"));
  EXPECT_GT(comparison.lost_near(100) + comparison.lost_near(105) + comparison.lost_near(110), 20);
  EXPECT_NEAR(comparison.lost_near(40), 0, 5);
  EXPECT_THAT(std::string(Comparison(slow, best, TrackId::kUnknown).verdict),
              testing::StartsWith("Turn "));

  const std::string csv = telemetry.csv("=1+1", rig.session.race().circuit().length());
  EXPECT_THAT(csv, testing::HasSubstr("percent\r\n\"'=1+1\",0.00,"));
  EXPECT_NEAR(static_cast<double>(std::count(csv.begin(), csv.end(), '\n')),
              best.lap.time().count / 9.4, 5);
}

TEST(Sectors, AndThePageThatComparesThemAreDrawn) {
  Rig rig(stand_in::assisted(stand_in::practice({{"revs_view", "remastered"}})));
  constexpr auto kPurple = static_cast<stand_in::Colour>(0xD679FF);
  constexpr auto kBestLap = static_cast<stand_in::Colour>(0x5ACBFF);
  rig.wait_for_cockpit();
  EXPECT_EQ(count_pixels(rig.look(), kPurple), 0);
  rig.drive_to_lap(3);
  EXPECT_GT(count_pixels(rig.look(), kPurple, {35, 5, 65, 20}), 300);
  rig.play("wait 100");
  rig.drive_to_lap(4);
  rig.tap("pad.start pad.x pad.up pad.up pad.a pad.down pad.a");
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
  BareSession rig(stand_in::superior_disc(), assisted_at_home());
  const Home& home = rig.session.home();
  rig.run();
  rig.tap(Button::kY, 1);
  ASSERT_EQ(home.navigator().screen(), Screen::kTwoPlayers);
  rig.choose({"CARS", "START RACE"});
  for (const int winner : {1, 0, 1}) {
    rig.controls.pads[0].buttons = rig.controls.pads[1].buttons = mask(Button::kB);
    ASSERT_TRUE(rig.run_until(
        [&] { return rig.game().is_driving() && rig.memory()[at::kPlayerSpeed.high] > 20; }, 30));
    rig.controls.pads[1 - winner].buttons = mask(Button::kY);
    rig.run(150);
    for (const int player : {0, 1}) {
      const Scene field = live_scene(rig.session.race(), player, true, nullptr);
      EXPECT_EQ(field.car_count, 2U);
      EXPECT_EQ(field.tick.place.count, player == winner ? 1 : 2);
    }
    rig.controls.pads[1 - winner].buttons = mask(Button::kB);
    ASSERT_TRUE(rig.run_until([&] { return rig.session.mode() == Mode::kHome; }, 200));
    EXPECT_EQ(home.result().cars, 2);
    EXPECT_EQ(home.result().entries[0].driver, 19 - winner);
    rig.controls = {};
    rig.run(30);
    rig.tap(Button::kA, winner);
  }
  EXPECT_EQ(home.wins(0), 1);
  EXPECT_EQ(home.wins(1), 2);
}

}  // namespace
}  // namespace revs::replay_test
