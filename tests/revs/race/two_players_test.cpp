// Two linked machines running the real game. These tests read both machines' memory, of which a
// frontend sees only the first.
#include <gmock/gmock.h>

#include <iostream>

#include "revs/app/save_state.hpp"
#include "tests/support/hook_addresses.hpp"
#include "tests/support/two_cockpits.hpp"
#include "tests/support/viewer.hpp"

namespace {

using revs::Button;
using revs::car_of;
using revs::Prompt;
using revs::Start;
using support::TwoCockpits;
using Status = revs::Link::Status;
namespace at = revs::at;

class TwoPlayers : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_DISC(support::Cockpit::kDisc); }

  static int tick_of(TwoCockpits& pair, int player) {
    return pair.memory(player).word(at::kMainLoopCounter);
  }

  static bool between_ticks(TwoCockpits& pair, int player) {
    return pair.session.seat(player).machine().cpu().pc == support::hook::kSoundStep2;
  }

  static std::string page(TwoCockpits& pair) {
    std::string text;
    for (int cell = 0; cell < 1000; ++cell)
      text += static_cast<char>(std::max(pair.memory(0)[0x7C00 + cell] & 0x7F, 32));
    return text;
  }

  static void answer(TwoCockpits& pair, int player, Prompt prompt, int machine = 0) {
    ASSERT_TRUE(pair.run_until(
        [&] {
          return pair.session.race().size() > machine && pair.game(machine).prompt() == prompt;
        },
        3000))
        << "prompt " << static_cast<int>(prompt) << ", not "
        << static_cast<int>(pair.game(machine).prompt());
    pair.run(5);
    pair.tap(player, Button::kA);
  }

  static void answer_both_wings(TwoCockpits& pair) {
    for (const int player : {1, 0}) {
      answer(pair, player, Prompt::kRearWing, player);
      answer(pair, player, Prompt::kFrontWing, player);
    }
    ASSERT_TRUE(pair.run_until([&] { return pair.both_driving(); }, 200));
  }

  /// Full lock and full throttle, until the fence.
  static bool crash(TwoCockpits& pair, int player) {
    pair.autopilot[player] = false;
    pair.controls.pads[player] = {revs::mask(Button::kB), 12000};
    const bool crashed =
        pair.run_until([&] { return pair.presence(player) != Status::kDriving; }, 1500);
    pair.autopilot[player] = true;
    return crashed;
  }

  static double gap(TwoCockpits& pair) {
    const auto place = [&](int player) {
      return pair.game(player).motion().latest().pose.camera.position;
    };
    const revs::Vector way = (place(0) - place(1)).wrapped();
    return std::hypot(way.x, way.z) / revs::kUnit;
  }

  /// Whoever is ahead slows in the middle of the road, and the other runs into the back of them.
  static bool collide(TwoCockpits& pair) {
    const auto styles = std::make_pair(pair.drivers[0].style(), pair.drivers[1].style());
    for (support::TestDriver& driver : pair.drivers) {
      driver.style().across = 0.5;
      driver.style().avoids_cars = false;
    }
    std::array<bool, 2> felt{};
    const bool both = pair.run_until(
        [&] {
          const double lead = std::remainder(pair.road(0).along() - pair.road(1).along(),
                                             pair.memory(0).track_length());
          pair.drivers[0].style().top_speed = lead > 0 ? 12 : 24;
          pair.drivers[1].style().top_speed = lead > 0 ? 24 : 12;
          for (const int player : {0, 1}) {
            felt[player] |= gap(pair) < 90 && pair.session.motors(player).strong > 60 &&
                            pair.memory(player)[at::kCollisionDriver] == car_of(1 - player);
          }
          return felt[0] && felt[1];
        },
        4000);
    std::tie(pair.drivers[0].style(), pair.drivers[1].style()) = styles;
    return both;
  }
};

/// Counts the cars ahead from each machine's own lap counts and places, as a marshal would.
int true_position(revs::ConstMemory memory, int own) {
  const auto distance = [memory](int car) {
    return (memory[at::kDriverLapNumber + car] * 4096 + memory.word(at::kObjectSegment + car)) *
               256 +
           memory[at::kCarProgress + car];
  };
  int position = 1;
  for (int car = 0; car < revs::kDrivers; ++car) position += distance(car) > distance(own) ? 1 : 0;
  return position;
}

class TwoPlayerRace : public TwoPlayers, public testing::WithParamInterface<const char*> {};

TEST_P(TwoPlayerRace, OfFiveLapsWithAContactAndACrashEndsWithOneResult) {
  SKIP_WITHOUT_DISC(GetParam());
  TwoCockpits pair(TwoCockpits::starting(Start::kRace), GetParam());
  pair.run(900);
  EXPECT_TRUE(collide(pair));
  pair.run(1000);

  ASSERT_TRUE(crash(pair, 1));
  const int crashed_at = tick_of(pair, 0);
  ASSERT_TRUE(pair.run_until([&] { return pair.both_driving(); }, 200));
  EXPECT_GE(tick_of(pair, 0) - crashed_at, 20) << "the other player was held up";
  pair.run(10);

  int checks = 0;
  int wrong = 0;
  const auto both_done = [&] {
    return pair.presence(0) == Status::kDone && pair.presence(1) == Status::kDone;
  };
  const auto check = [&] {
    if (!pair.both_driving() || !between_ticks(pair, 0) || !between_ticks(pair, 1)) return;
    ASSERT_EQ(tick_of(pair, 0), tick_of(pair, 1));
    for (const int clock : {at::kClockMinutes, at::kClockSeconds, at::kClockTenths})
      ASSERT_EQ(pair.memory(0)[clock], pair.memory(1)[clock]);
    const auto finished = [&](int player) {
      return pair.memory(player)[at::kLeaveTrackTimer] != 0;
    };
    if (finished(0) || finished(1)) return;
    ASSERT_NE(pair.memory(0)[at::kCurrentPositionBcd], pair.memory(1)[at::kCurrentPositionBcd]);
    // Here the player has moved for this tick and the rivals have not, so a car alongside may
    // differ.
    bool right = true;
    for (const int player : {0, 1}) {
      const int shown = revs::from_bcd(pair.memory(player)[at::kCurrentPositionBcd]);
      const auto alongside = [](const support::OtherCar& car) { return std::abs(car.ahead) < 2; };
      const auto cars = pair.road(player).cars();
      const bool anyone_home = std::any_of(&pair.memory(0)[at::kDriverLapNumber],
                                           &pair.memory(0)[at::kDriverLapNumber + 20],
                                           [](int laps) { return laps > 5; });
      right &=
          anyone_home || std::abs(shown - true_position(pair.memory(player), car_of(player))) <=
                             std::count_if(cars.begin(), cars.end(), alongside);
    }
    ++checks;
    wrong += right ? 0 : 1;
  };
  ASSERT_TRUE(pair.run_until([&] { return check(), both_done() || HasFatalFailure(); }, 50000));
  EXPECT_GT(checks, 3000);
  EXPECT_EQ(wrong, 0);

  // What the results are made from is the same on both machines, the second as it was dropped.
  ASSERT_TRUE(pair.run_until([&] { return !pair.linked(); }, 5));
  for (const int array :
       {at::kDriverLapNumber, at::kTotalRaceMinutes, at::kTotalRaceSeconds, at::kTotalRaceTenths,
        at::kBestLapMinutes, at::kBestLapSeconds, at::kBestLapTenths}) {
    for (const int player : {0, 1})
      EXPECT_EQ(pair.memory(0)[array + car_of(player)], pair.memory(1)[array + car_of(player)])
          << array;
    for (int car = 0; car < 18; ++car) {
      if (pair.memory(1)[at::kDriverLapNumber + car] > 5 && array != at::kDriverLapNumber) {
        EXPECT_EQ(pair.memory(0)[array + car], pair.memory(1)[array + car])
            << array << ", car " << car;
      }
    }
  }
  for (const int player : {0, 1})
    EXPECT_EQ(pair.memory(0)[at::kDriverLapNumber + car_of(player)], 6);

  ASSERT_TRUE(pair.run_until([&] { return pair.game(0).prompt() == Prompt::kPage; }, 1000));
  EXPECT_THAT(page(pair), testing::ContainsRegex("POINTS.* 9 .* 6 .* 4 .*DRIVER"));
  pair.tap(1, Button::kA);
  pair.run(30);
  support::Viewer().look(pair.session).keep(std::string("best-laps-") + GetParam());
  EXPECT_THAT(page(pair), testing::ContainsRegex("DRIVER 1 +1:[0-9][0-9]"));
  EXPECT_THAT(page(pair), testing::ContainsRegex("DRIVER 2 +1:[0-9][0-9]"));
}

INSTANTIATE_TEST_SUITE_P(SlowOnBothEngines, TwoPlayerRace,
                         testing::Values("revs-acornsoft.ssd", "revs-superior.ssd"));

using SlowTwoPlayers = TwoPlayers;

TEST_F(SlowTwoPlayers, RaceAndPractiseOnEveryTrackAtTheTruePace) {
  for (int track = 0; track < 6; ++track) {
    for (const Start start : {Start::kRace, Start::kPractice}) {
      TwoCockpits pair(TwoCockpits::starting(start, support::nth_circuit(track)));
      pair.run(20);
      EXPECT_LT(gap(pair), 400);
      EXPECT_GT(gap(pair), 100);
      const int first_tick = tick_of(pair, 0);
      pair.run(1500);
      const double ticks =
          1500.0 * 40000 / static_cast<double>(revs::Pace::true_tick(pair.memory(0)));
      for (const int player : {0, 1}) {
        EXPECT_NEAR(tick_of(pair, player) - first_tick, ticks, 1.5) << "track " << track;
        EXPECT_GT(pair.road(player).speed(), 15) << "track " << track;
      }
      support::Viewer()
          .look(pair.session)
          .keep("split-" + std::to_string(track) + (start == Start::kRace ? "-race" : "-practice"));
    }
  }
}

TEST_F(TwoPlayers, SeeEachOtherAheadAndInTheMirrorsEvenOnTheGrass) {
  TwoCockpits pair(TwoCockpits::starting(Start::kPractice));
  pair.autopilot = {false, false};
  pair.run(30);
  const auto in_mirrors = [&pair] {
    constexpr int kMirrorContents = 0x6293;
    return std::any_of(&pair.memory(0)[kMirrorContents], &pair.memory(0)[kMirrorContents + 6],
                       [](int size) { return size != 0; });
  };
  const auto seen_by_second = [&pair] {
    revs::OutputSettings output = support::plain_output();
    output.watch = revs::Watch::kSecond;
    return support::Viewer(output)
        .look(pair.session)
        .crop(0, 200, 854, 140)
        .count(revs::colour::kYellow);
  };
  EXPECT_TRUE(in_mirrors());
  EXPECT_GT(seen_by_second(), 20);

  pair.autopilot[0] = true;
  pair.run_until([&] { return pair.road(0).speed() > 8; }, 1000);
  pair.autopilot[0] = false;
  pair.controls.pads[0] = {revs::mask(Button::kB), -17000};
  ASSERT_TRUE(pair.run_until([&] { return pair.memory(0)[at::kBumpyGrassHeight] != 0; }, 500));
  pair.controls.pads[0] = {revs::mask(Button::kY)};
  pair.run(200);
  ASSERT_TRUE(pair.both_driving());
  EXPECT_GT(seen_by_second(), 0);
  // The game's own drawing has it at its true bearing too.
  const revs::Vector way = (pair.game(0).motion().latest().pose.camera.position -
                            pair.game(1).motion().latest().pose.camera.position)
                               .wrapped();
  const int bearing = pair.memory(1).word(at::kObjYawAngle + car_of(0));
  EXPECT_NEAR(revs::wrap(bearing - revs::to_polar(way.x, way.z).bearing, revs::kTurn), 0, 128);
}

TEST_F(SlowTwoPlayers, GoFromTheMenusThroughQualifyingAndARaceToAnotherByPadAlone) {
  TwoCockpits pair(TwoCockpits::starting(Start::kMenu));
  ASSERT_TRUE(pair.run_until([&] { return pair.game(0).prompt() == Prompt::kMode; }, 100));
  pair.run(5);
  pair.tap(0, Button::kDown);
  for (const Prompt prompt : {Prompt::kMode, Prompt::kClass, Prompt::kQualifying, Prompt::kName})
    answer(pair, 0, prompt);
  answer(pair, 1, Prompt::kName);

  for (int round = 0; round < 2; ++round) {
    answer_both_wings(pair);
    ASSERT_FALSE(pair.memory(0).flag(at::kRaceStarted));
    if (round == 0) {
      ASSERT_TRUE(pair.run_until([&] { return !pair.linked(); }, 17000));  // five minutes
      for (const int player : {0, 1})
        EXPECT_EQ(pair.memory(0)[at::kBestLapMinutes + car_of(player)], 1);
      answer(pair, 0, Prompt::kPage);  // the standard of the race
    } else {
      for (const int player : {0, 1}) pair.retire(player);
    }
    answer(pair, 0, Prompt::kPage);  // the grid
    if (round == 0) answer(pair, 0, Prompt::kLaps);
    answer(pair, 0, Prompt::kPage);
    answer_both_wings(pair);
    ASSERT_TRUE(pair.memory(0).flag(at::kRaceStarted));
    pair.run(900);
    EXPECT_GT(pair.road(1).speed(), 10);
    for (const int player : {1, 0}) pair.retire(player);
    for (const Prompt prompt : {Prompt::kPage, Prompt::kPage, Prompt::kLastTable,
                                Prompt::kQualifying, Prompt::kPage, Prompt::kPage})
      answer(pair, round, prompt);
  }
}

// The original view shows a copy of the machine, run on to the end of a field.
TEST_F(TwoPlayers, TheSecondsGearIsSteadyWhenTheirGearboxesDiffer) {
  revs::PlaySettings settings = TwoCockpits::starting(Start::kPractice);
  settings.seats = {{{true, false}, {false, false}}};
  TwoCockpits pair(settings);
  pair.autopilot = {false, false};
  pair.controls.pads[1].buttons = revs::mask(Button::kB);  // an automatic would take first
  pair.run(200);
  revs::OutputSettings output = support::plain_output();
  output.view = revs::View::kOriginal;
  output.watch = revs::Watch::kSecond;
  support::Viewer viewer(output);
  const auto gear_stick = [&] { return viewer.look(pair.session).crop(396, 420, 48, 40); };
  const support::Image neutral = gear_stick();
  for (int frame = 0; frame < 50; ++frame, pair.run())
    ASSERT_TRUE(gear_stick() == neutral) << frame;
  pair.tap(1, Button::kR);
  pair.run(20);
  EXPECT_FALSE(gear_stick() == neutral);
}

TEST_F(TwoPlayers, AStateHoldsBothAndGivesTheSamePictureInEveryLayout) {
  TwoCockpits pair(TwoCockpits::starting(Start::kRace));
  pair.run(1000);
  std::vector<emu::u8> state(revs::kStateSize);
  ASSERT_TRUE(revs::save_state(pair.session, state));
  TwoCockpits other(TwoCockpits::starting(Start::kMenu));
  TwoCockpits scratch(TwoCockpits::starting(Start::kMenu));
  ASSERT_EQ(revs::load_state(other.session, scratch.session, state), "");
  other.autopilot = {false, false};
  for (int frame = 0; frame < 300; ++frame) {
    pair.run();
    other.controls = pair.controls;
    other.run();
    ASSERT_TRUE(std::equal(pair.frame.sounds[1].begin(), pair.frame.sounds[1].end(),
                           other.frame.sounds[1].begin(), other.frame.sounds[1].end()));
  }
  for (const revs::Aspect aspect :
       {revs::Aspect::k4To3, revs::Aspect::k16To9, revs::Aspect::k21To9, revs::Aspect::k32To9}) {
    for (const int lines : {240, 720, 1080}) {
      support::Viewer used(aspect, lines);
      used.look(scratch.session);
      const support::Image image = support::Viewer(aspect, lines).look(pair.session);
      EXPECT_TRUE(used.look(other.session) == image);
      image.keep("layout-" + std::to_string(image.width) + "x" + std::to_string(image.height));
    }
  }
  support::Viewer::original().look(pair.session).keep("layout-original");
}

}  // namespace
