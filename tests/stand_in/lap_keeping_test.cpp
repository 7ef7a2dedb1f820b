// The save RAM holds exactly the laps that were driven and not taken back.
#include <gmock/gmock.h>

#include "tests/stand_in/bare_session.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace revs::lap_keeping_test {
namespace {

using stand_in::BareSession;
using Times = std::map<u32, std::vector<int>>;  // the five best on each track

Times times_in(Bytes save_ram) {
  Profile profile;
  std::copy(save_ram.begin(), save_ram.end(), profile.save_ram().begin());
  profile.refresh();
  Times times;
  for (const TrackId id : {TrackId::kSilverstone, TrackId::kBrandsHatch}) {
    const TrackRecords* const records = profile.find(track_key(id, 0));
    for (const Lap& lap : records ? records->laps : std::array<Lap, 5>{}) {
      if (lap.hundredths != 0) times[track_key(id, 0)].push_back(lap.hundredths);
    }
  }
  return times;
}

/// Keeps its own list of laps, from the times at which the game says that cars crossed the line.
class Marshal {
 public:
  explicit Marshal(unsigned seed) : random_(seed) { switch_on({}); }

  void act() {
    // Most things happen within a few frames of the line, where a lap is most easily lost.
    if (pick(4) != 0) drive_to_line();
    drive(pick(2) == 0 ? pick(3) : pick(90));
    const int action = pick(8);
    if (action == 0) rig_->session.reset();
    if (action == 1) switch_on({rig_->profile.save_ram().begin(), rig_->profile.save_ram().end()});
    if (action == 2) choose(PauseMenu::kRetire);
    if (action == 3) choose(PauseMenu::kChangeTrack);
    if (action == 4) choose(PauseMenu::kRestart);
    crossed_at_ = crossings();
  }

  void check() {
    Times best = driven_;
    for (auto& [track, times] : best) times.resize(std::min<std::size_t>(times.size(), 5));
    EXPECT_EQ(times_in(rig_->profile.save_ram()), best);
  }

  int laps = 0;
  int laps_taken_back = 0;

 private:
  static constexpr int kNever = 0;

  int pick(int count) { return static_cast<int>(random_() % count); }

  void switch_on(const headless::Bytes& save_ram) {
    PlaySettings settings;
    settings.track = static_cast<TrackId>(pick(2));
    settings.start = pick(3) == 0 ? Start::kRace : Start::kPractice;
    settings.two_players = pick(2) == 0;
    settings.seats.fill({true, true});
    rig_ = std::make_unique<BareSession>(stand_in::superior_disc(), settings);
    std::copy(save_ram.begin(), save_ram.end(), rig_->profile.save_ram().begin());
    rig_->profile.refresh();
  }

  std::array<int, kPlayers> crossings() {
    std::array<int, kPlayers> times = {kNever, kNever};
    for (int player = 0; player < rig_->session.race().size(); ++player) {
      const Memory memory = rig_->memory(player);
      const int car = memory[at::kCurrentPlayer] % kDrivers;
      if (!rig_->game(player).is_driving() || memory.flag(at::kTotalRaceMinutes + car)) continue;
      times[player] = from_bcd(memory[at::kTotalRaceMinutes + car]) * 6000 +
                      from_bcd(memory[at::kTotalRaceSeconds + car]) * 100 +
                      from_bcd(memory[at::kTotalRaceTenths + car]);
    }
    return times;
  }

  void run_frame() {
    rig_->run();
    const std::array<int, kPlayers> before = std::exchange(crossed_at_, crossings());
    for (int player = 0; player < kPlayers; ++player) {
      if (before[player] == kNever || crossed_at_[player] <= before[player]) continue;
      std::vector<int>& times = driven_[rig_->session.track()];
      times.push_back(crossed_at_[player] - before[player]);
      std::sort(times.begin(), times.end());
      ++laps;
    }
  }

  void drive(int frames) {
    for (; frames > 0; --frames) {
      if (rig_->session.mode() == Mode::kMenu) rig_->tap(Button::kA);
      rig_->controls.pads.fill({mask(Button::kB)});
      if (pick(40) == 0) roll_back();
      run_frame();
    }
  }

  void drive_to_line() {
    const int before = laps;
    for (int frame = 0; frame < 2000 && laps == before; ++frame) drive(1);
  }

  // In the frames that are undone the drivers lift off, so their laps have other times.
  void roll_back() {
    const headless::Bytes state = rig_->save();
    const Times before = times_in(rig_->profile.save_ram());
    const Controls held = std::exchange(rig_->controls, {});
    rig_->run(1 + pick(60));
    laps_taken_back += times_in(rig_->profile.save_ram()) != before ? 1 : 0;
    rig_->controls = held;
    rig_->load(state);
    rig_->session.timekeeper().roll_back(rig_->profile);
  }

  void choose(PauseMenu::Item item) {
    rig_->controls = {};
    if (rig_->session.mode() == Mode::kMenu) return;
    rig_->tap(Button::kStart, pick(2));
    rig_->point_at(rig_->session.objections()[item] ? PauseMenu::kResume : item);
    rig_->controls.pads[0].buttons = mask(Button::kA);
    run_frame();
    rig_->controls = {};
    for (int frame = 0; frame < 10; ++frame) run_frame();
  }

  std::mt19937 random_;
  std::unique_ptr<BareSession> rig_;
  std::array<int, kPlayers> crossed_at_ = {kNever, kNever};
  Times driven_;
};

TEST(LapKeeping, SurvivesRollbacksResetsTrackChangesRetirementsAndQuits) {
  int laps = 0;
  int laps_taken_back = 0;
  for (unsigned seed = 0; seed < 10; ++seed) {
    Marshal marshal(seed);
    for (int action = 0; action < 8 && !HasFailure(); ++action) {
      SCOPED_TRACE("seed " + std::to_string(seed) + ", action " + std::to_string(action));
      marshal.act();
      marshal.check();
    }
    laps += marshal.laps;
    laps_taken_back += marshal.laps_taken_back;
  }
  EXPECT_GT(laps, 40);
  EXPECT_GT(laps_taken_back, 10);
}

stand_in::Options assisted_practice() { return stand_in::assisted(stand_in::practice()); }

Times times_in(stand_in::Rig& rig) { return times_in(rig.save_ram().bytes()); }

TEST(LapKeeping, TwoLapsWithOneTimeAreTwoRecords) {
  stand_in::Rig rig(assisted_practice());
  for (int lap = 0; lap < 2; ++lap) {
    rig.reset();
    rig.wait_for_cockpit();
    rig.drive_to_lap(2);
    rig.run();
  }
  const std::vector<int> times = times_in(rig).at(1);
  EXPECT_THAT(times, testing::ElementsAre(times[0], times[0]));
}

TEST(LapKeeping, OnlyAFrontendsRollbackTakesALapBack) {
  for (const auto context :
       {RETRO_SAVESTATE_CONTEXT_NORMAL, RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE,
        RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY}) {
    stand_in::Rig rig(assisted_practice());
    rig.config().savestate_context = context;
    rig.wait_for_cockpit();
    const headless::Bytes state = rig.save_state();
    rig.drive_to_lap(2);
    rig.run(50);
    ASSERT_TRUE(rig.load_state(state));
    EXPECT_EQ(times_in(rig).size(), context == RETRO_SAVESTATE_CONTEXT_NORMAL ? 1U : 0U);
  }
}

TEST(LapKeeping, RollbackAcrossANewBestLapChangesNoPicture) {
  stand_in::Rig straight(assisted_practice());
  stand_in::Rig rolled(assisted_practice());
  for (stand_in::Rig* rig : {&straight, &rolled}) {
    rig->wait_for_cockpit();
    rig->drive_to_lap(2);
    rig->play("hold pad.b; wait 400");
  }
  for (int frames_after = 0; frames_after < 90;
       frames_after += straight[stand_in::kCarLap] == 3 ? 1 : 0) {
    headless::roll_back(rolled, 2);
    ASSERT_TRUE(rolled.look().rgb == straight.look().rgb) << frames_after;
  }
  EXPECT_TRUE(rolled.save_ram().bytes() == straight.save_ram().bytes());
}

TEST(LapKeeping, RetiringInTwoPlayerPracticeVoidsTheLap) {
  stand_in::Rig rig(stand_in::assisted(stand_in::practice({{"revs_players", "2"}})));
  rig.wait_for_cockpit();
  rig.play("hold pad.b; wait 300; release pad.b");
  rig.choose(stand_in::PauseItem::kRetire);
  rig.play("release all; wait 20");
  rig.drive_to_lap(2);
  rig.run(5);
  EXPECT_THAT(times_in(rig), testing::IsEmpty());
}

}  // namespace
}  // namespace revs::lap_keeping_test
