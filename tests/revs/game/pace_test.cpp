#include <gtest/gtest.h>

#include <iostream>

#include "tests/support/cockpit.hpp"

namespace {

using support::Cockpit;

double clock_of(Cockpit& car) {
  const auto field = [&car](int address) { return revs::from_bcd(car.memory()[address]); };
  return 60 * field(0x06E4) + field(0x06CC) + field(0x06B4) / 100.0;
}

/// How far the game's clock moves in 40 seconds of a race's traffic.
double clock_gain(revs::CircuitId track, bool steady, int refresh) {
  revs::PlaySettings settings = Cockpit::practice(track);
  settings.start = revs::Start::kRace;
  settings.grid_position = 12;
  settings.steady_pace = steady;
  settings.refresh = static_cast<emu::u8>(refresh);
  Cockpit car(settings);
  support::TestDriver driver;
  driver.style().top_speed = 35;  // a crash would stop the clock
  car.drive_until(
      driver, [&] { return clock_of(car) > 1; }, 2000);
  const double start = clock_of(car);
  car.drive_until(
      driver, [] { return false; }, 40 * refresh);
  return clock_of(car) - start;
}

using SteadyPaceOnATrack = testing::TestWithParam<int>;

TEST_P(SteadyPaceOnATrack, TheLapClockMatchesAStopwatch) {
  SKIP_WITHOUT_DISC(Cockpit::kDisc);
  for (const int refresh : {50, 60}) {
    EXPECT_NEAR(clock_gain(support::nth_circuit(GetParam()), true, refresh), 40, 0.18)
        << refresh << " Hz";
  }
}

INSTANTIATE_TEST_SUITE_P(FirstTrack, SteadyPaceOnATrack, testing::Values(0));
INSTANTIATE_TEST_SUITE_P(SlowOtherTracks, SteadyPaceOnATrack, testing::Range(1, 6));

TEST(SteadyPace, TheOriginalPaceSlowsInTraffic) {
  SKIP_WITHOUT_DISC(Cockpit::kDisc);
  const double gain = clock_gain(support::kSilverstone, false, 50);
  std::cout << "40 s count as " << gain << '\n';
  EXPECT_LT(gain, 36);
}

/// The moments at which the game steps its engine's pitch, as the revs climb in neutral.
TEST(SteadyPace, EnginePitchStepsEvenly) {
  SKIP_WITHOUT_DISC(Cockpit::kDisc);
  constexpr int kSoundRevCount = 0x60;
  revs::PlaySettings settings = Cockpit::practice();
  settings.start = revs::Start::kRace;
  Cockpit car(settings);
  car.pad().buttons = revs::mask(revs::Button::kB);
  ASSERT_TRUE(car.run_until([&] { return car[kSoundRevCount] > 70; }, 1000));

  revs::Player& player = car.session.state().race[0];
  revs::Seat& seat = player.seat();
  emu::SilentLog log;
  std::vector<emu::Cycles> steps;
  for (int slice = 0; slice < 8000 && steps.size() < 30; ++slice) {
    const int before = car[kSoundRevCount];
    seat.run(seat.machine().now() + 250, nullptr, {support::seat_settings(settings), player}, log);
    seat.machine().take_sound();
    if (car[kSoundRevCount] != before) steps.push_back(seat.machine().now());
  }
  ASSERT_EQ(steps.size(), 30U);
  for (std::size_t i = 1; i < steps.size(); ++i) {
    EXPECT_NEAR(static_cast<double>(steps[i] - steps[i - 1]), 187'200 / 4.0, 6000) << "step " << i;
  }
}

}  // namespace
