// The save RAM holds exactly the laps that were driven and not taken back.
#include <gmock/gmock.h>

#include <random>
#include <set>

#include "tests/play/saved.hpp"
#include "tests/stand_in/twin.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace revs::lap_keeping_test {
namespace {

using stand_in::kFramesToKeep;
using stand_in::Rig;
using Times = std::map<CircuitId, std::vector<int>>;  // the five best on each track

Times times_in(Rig& rig) {
  Times times;
  for (const CircuitId circuit : {support::kSilverstone, support::kBrandsHatch}) {
    const std::vector<int> laps = stand_in::saved_laps(rig, {circuit});
    if (!laps.empty()) times[circuit] = laps;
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
    if (action == 0) rig_->reset();
    if (action == 1) {
      wait_for_file();
      switch_on(rig_->save_ram().bytes());
    }
    if (action == 2) choose("RETIRE");
    if (action == 3) change_track();
    if (action == 4) choose("RESTART");
    crossed_at_ = crossings();
  }

  void check() {
    wait_for_file();
    Times best = driven_;
    for (auto& [track, times] : best) times.resize(std::min<std::size_t>(times.size(), 5));
    EXPECT_EQ(times_in(*rig_), best);
  }

  int laps = 0;
  int laps_taken_back = 0;

 private:
  static constexpr int kNever = 0;

  int pick(int count) { return static_cast<int>(random_() % count); }

  void switch_on(const headless::Bytes& save_ram) {
    const stand_in::Options options = {
        {"revs_track", pick(2) == 0 ? "silverstone" : "brands_hatch"},
        {"revs_start", pick(3) == 0 ? "race" : "practice"},
        {"revs_players", pick(2) == 0 ? "2" : "1"}};
    rig_ = std::make_unique<Rig>(stand_in::assisted(options));
    rig_->config().audio_enabled = false;
    rig_->load_save_ram(save_ram);
  }

  std::array<int, kPlayers> crossings() {
    stand_in::Twin& twin = rig_->twin();
    circuit_ = twin.game().circuit();
    std::array<int, kPlayers> times = {kNever, kNever};
    for (int player = 0; player < twin.session.race().size(); ++player) {
      const Memory memory = twin.memory(player);
      const int car = memory[at::kCurrentPlayer] % kDrivers;
      if (!twin.game(player).is_driving() || memory.flag(at::kTotalRaceMinutes + car)) continue;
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
      ++laps;
      // A lap that one player begins and ends at the same times as before counts once.
      if (!known_.insert({circuit_, player, before[player], crossed_at_[player]}).second) continue;
      std::vector<int>& times = driven_[circuit_];
      times.push_back(crossed_at_[player] - before[player]);
      std::sort(times.begin(), times.end());
    }
  }

  void drive(int frames) {
    rig_->play("hold pad.b pad2.b");
    for (; frames > 0; --frames) {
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
    rig_->config().savestate_context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
    const headless::Bytes state = rig_->save_state();
    for (int frames = 1 + pick(60); frames > 0; --frames) rig_->run_speculatively({});
    laps_taken_back += crossed_at_[0] != kNever && crossings()[0] > crossed_at_[0] ? 1 : 0;
    EXPECT_TRUE(rig_->load_state(state));
    rig_->config().savestate_context = RETRO_SAVESTATE_CONTEXT_NORMAL;
  }

  void pause() {
    rig_->play(pick(2) == 0 ? "release all; hold pad.start" : "release all; hold pad2.start");
    rig_->play("wait 1; release all; wait 1");
  }

  void press_a() {
    rig_->play("hold pad.a");
    run_frame();
    rig_->play("release all");
    for (int frame = 0; frame < 10; ++frame) run_frame();
  }

  // A lap is written once no rollback can take it back.
  void wait_for_file() {
    pause();
    rig_->run(kFramesToKeep);
    press_a();
  }

  void choose(const char* item) {
    pause();
    rig_->point_at(item);
    if (rig_->menu().is_refused) rig_->point_at("RESUME");
    press_a();
    confirm();
  }

  /// The menu asks before it gives up a race that is past its first lap.
  void confirm() {
    if (rig_->menu().chosen != "NO, GO BACK") return;
    rig_->point_at("YES");
    press_a();
  }

  void change_track() {
    pause();
    rig_->choose("HOME");
    confirm();
    rig_->set("PRACTICE > TRACK", pick(2) == 0 ? "Silverstone" : "Brands Hatch");
    rig_->choose("START PRACTICE");
  }

  std::mt19937 random_;
  std::unique_ptr<Rig> rig_;
  CircuitId circuit_ = CircuitId::kNone;
  std::array<int, kPlayers> crossed_at_ = {kNever, kNever};
  std::set<std::tuple<CircuitId, int, int, int>> known_;
  Times driven_;
};

TEST(SlowLapKeeping, SurvivesRollbacksResetsTrackChangesRetirementsAndQuits) {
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

TEST(LapKeeping, TwoLapsWithOneTimeAreTwoRecords) {
  Rig rig(assisted_practice());
  rig.wait_for_cockpit();
  rig.drive_to_lap(7);
  rig.run();
  const std::vector<int> times = stand_in::saved_laps(rig);
  EXPECT_NE(std::adjacent_find(times.begin(), times.end()), times.end());
}

TEST(LapKeeping, OnlyAFrontendsRollbackTakesALapBack) {
  for (const auto context :
       {RETRO_SAVESTATE_CONTEXT_NORMAL, RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE,
        RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY}) {
    Rig rig(assisted_practice());
    rig.config().savestate_context = context;
    rig.wait_for_cockpit();
    headless::Bytes state;
    for (rig.play("hold pad.b"); rig[stand_in::kCarLap] < 2; rig.run(5)) state = rig.save_state();
    rig.run(50);
    ASSERT_TRUE(rig.load_state(state));
    rig.play("hold pad.start");
    rig.run(kFramesToKeep);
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
  for (Rig* rig : {&straight, &rolled}) rig->run(kFramesToKeep);
  EXPECT_TRUE(rolled.save_ram().bytes() == straight.save_ram().bytes());
}

TEST(LapKeeping, RetiringInTwoPlayerPracticeVoidsTheLap) {
  Rig rig(stand_in::assisted(stand_in::practice({{"revs_players", "2"}})));
  rig.wait_for_cockpit();
  rig.play("hold pad.b; wait 300; release pad.b");
  rig.pause_and_choose("RETIRE");
  rig.play("release all; wait 20");
  rig.drive_to_lap(2);
  rig.run(5);
  EXPECT_THAT(times_in(rig), testing::IsEmpty());
}

}  // namespace
}  // namespace revs::lap_keeping_test
