// The wait for the engine, against the odds that the game gives it on each tick.
#include <gtest/gtest.h>

#include <cmath>
#include <iostream>
#include <numeric>

#include "tests/support/cockpit.hpp"

namespace revs::starter_test {
namespace {

using support::Cockpit;

int ticks_to_start(Cockpit& car) {
  int ticks = 0;
  const auto started = [&, last = car.road().tick()]() mutable {
    ticks += car.road().tick() != std::exchange(last, car.road().tick()) ? 1 : 0;
    return car.engine_runs();
  };
  car.pad() = {mask(Button::kB)};
  EXPECT_TRUE(car.run_until(started, 3000));
  return ticks;
}

/// By chi-squared, over the four quarters of the geometric distribution. Chance gives more than
/// 16.3 once in a thousand.
void expect_odds(const std::vector<int>& waits, int odds) {
  const auto share_over = [odds](int ticks) { return std::pow(1 - 1.0 / odds, ticks); };
  double chi_squared = 0;
  int from = 0;
  for (const int to : {odds * 3 / 10, odds * 7 / 10, odds * 14 / 10, 1000}) {
    const auto seen =
        std::count_if(waits.begin(), waits.end(), [&](int n) { return n > from && n <= to; });
    const double expected = static_cast<double>(waits.size()) * (share_over(from) - share_over(to));
    chi_squared += std::pow(static_cast<double>(seen) - expected, 2) / expected;
    from = to;
  }
  const int longest = *std::max_element(waits.begin(), waits.end());
  std::cout << "Mean "
            << std::accumulate(waits.begin(), waits.end(), 0.0) / static_cast<double>(waits.size())
            << " ticks, longest " << longest << ", chi-squared " << chi_squared << '\n';
  EXPECT_LT(chi_squared, 16.3);
  EXPECT_LT(longest, 12 * odds);
}

class StarterOverManyLaps : public testing::TestWithParam<bool> {};

TEST_P(StarterOverManyLaps, HasOneChanceIn32AfterEachOf200Crashes) {
  SKIP_WITHOUT_DISC(Cockpit::kAcornsoftDisc);
  PlaySettings settings = Cockpit::practice();
  settings.start = Start::kRace;
  settings.steady_pace = GetParam();
  settings.laps = 20;
  settings.seats[0].automatic_gearbox = true;
  Cockpit car(settings, Cockpit::kAcornsoftDisc);
  std::vector<int> waits;
  int restarts = 0;
  while (waits.size() < 200) {
    const auto crashed = [&] {
      car.pad() = {mask(Button::kB), static_cast<i16>(car.frames / 150 % 2 == 0 ? 0 : 15000)};
      return car.game().motion().latest().backdrop.fence;
    };
    if (!car.run_until(crashed, 3000)) {  // it has wedged itself somewhere
      ASSERT_LT(++restarts, 20);
      car.session.reset(car.profile);
      continue;
    }
    car.pad() = {};
    car.run_until([&] { return !car.game().motion().latest().backdrop.fence; }, 200);
    waits.push_back(ticks_to_start(car));
  }
  expect_odds(waits, 32);
}

INSTANTIATE_TEST_SUITE_P(SlowAtEitherPace, StarterOverManyLaps, testing::Bool(),
                         [](const auto& steady) { return steady.param ? "Steady" : "Original"; });

struct NoTraps final : emu::TrapHandler {
  Cycles on_trap(emu::Machine& /*machine*/) override { return kProceed; }
};

/// With a timer that always gives the same losing number.
int cranks_to_start(int odds, bool steady, Cycles first_try) {
  emu::Machine machine(emu::os::make_rom());
  Player player;
  SeatSettings settings;
  settings.steady_pace = steady;
  const HookContext game = {
      {settings, player}, machine, machine.cpu(), Memory(machine.ram()), Edition::kAcornsoft};
  game.memory[at::kOddsOfEngineStart] = emu::low_byte(odds - 1);
  NoTraps no_traps;
  int cranks = 0;
  do {
    machine.run_until(first_try + 64 * Cycles{++cranks}, no_traps);
    game.cpu.a = 0xFF;
    CarControls::crank(game);
  } while (game.cpu.a % odds != 0 && cranks < 1000);
  return cranks;
}

TEST(Starter, DoesNotDependOnALockedTimerAtTheSteadyPace) {
  std::vector<int> crashed;
  std::vector<int> cold;
  for (int first_try = 0; first_try < 200 * 97; first_try += 97) {
    crashed.push_back(cranks_to_start(32, true, first_try));
    cold.push_back(cranks_to_start(8, true, first_try));
  }
  expect_odds(crashed, 32);
  expect_odds(cold, 8);
  EXPECT_EQ(cranks_to_start(32, false, 0), 1000) << "the original pace is left alone";
}

}  // namespace
}  // namespace revs::starter_test
