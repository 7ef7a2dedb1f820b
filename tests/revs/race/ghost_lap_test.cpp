// Records and the ghost, with the real game.
#include <gtest/gtest.h>

#include <iostream>

#include "revs/race/ghost.hpp"
#include "tests/support/cockpit.hpp"
#include "tests/support/viewer.hpp"

namespace {

using support::Cockpit;

class GhostLap : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_DISC(Cockpit::kDisc); }

  static revs::PlaySettings settings() {
    revs::PlaySettings automatic = Cockpit::practice(support::kSnetterton);
    automatic.seats[0].automatic_gearbox = true;
    return automatic;
  }

  template <class Condition>
  bool drive(Cockpit& car, support::TestDriver& driver, Condition done, int frames = 12000) {
    emu::SilentLog log;
    for (; frames > 0 && !done(); --frames) {
      car.pad() = driver.drive(car.session.ram());
      car.session.run_frame(car.controls, profile, nullptr, log);
    }
    return frames > 0;
  }

  const revs::LapRecords* best(const Cockpit& car) const {
    return profile.find({car.game().circuit()});
  }

  void set_a_time(Cockpit& car) {
    support::TestDriver driver(settings());
    ASSERT_TRUE(drive(car, driver, [&] { return best(car) != nullptr; }));
  }

  static int best_lap_in_game(Cockpit& car) {
    const auto field = [&car](int array) { return revs::from_bcd(car.memory()[array]); };
    return field(revs::at::kBestLapMinutes) * 6000 + field(revs::at::kBestLapSeconds) * 100 +
           field(revs::at::kBestLapTenths);
  }

  support::Image look(const Cockpit& car, bool ghost = true) {
    revs::OutputSettings output = support::plain_output();
    output.ghost = ghost;
    return support::Viewer(output).look(car.session, profile);
  }

  revs::Profile profile;
};

TEST_F(GhostLap, HasTheGamesOwnTimeAndADriverWhoRepeatsItStaysOnTopOfIt) {
  Cockpit first(settings());
  set_a_time(first);
  const revs::Lap lap = best(first)->laps[0];
  EXPECT_EQ(lap.hundredths / 10 * 10, best_lap_in_game(first));
  EXPECT_EQ(std::string(lap.driver.begin(), lap.driver.end()), "DRIVER 1    ");
  EXPECT_EQ(lap.assists, revs::Lap::kAutomaticGearbox);

  Cockpit car(settings());
  support::TestDriver driver(settings());
  double furthest = 0;
  int most_lost = 0;
  int frames = 0;
  const auto compare = [&] {
    const revs::Seat& seat = car.session.seat();
    const revs::Game& game = seat.game();
    const revs::LapRecorder& laps = car.session.race()[0].laps();
    if (!laps.progress()) return false;
    if (car.road().lap() > 1) return true;
    const revs::Ghost ghost(best(car)->ghost, *laps.progress());
    const revs::Fraction time =
        game.motion().ticks_since(laps.progress()->time, seat.machine().now()) - revs::kWhole;
    const revs::Vector gap =
        (ghost.at(time).position - game.motion().at(seat.machine().now()).camera.position)
            .wrapped();
    furthest = std::max(furthest, std::hypot(gap.x, gap.z) / revs::kUnit);
    most_lost = std::max(most_lost, std::abs(ghost.time_lost().parts));
    ++frames;
    return false;
  };
  ASSERT_TRUE(drive(car, driver, compare));
  std::cout << "At most " << furthest << " units and " << most_lost / 256.0 << " ticks apart\n";
  EXPECT_NEAR(frames, lap.hundredths / 2.0, 8);
  EXPECT_LT(furthest, 20);  // half a car's width
  EXPECT_LT(most_lost, 256);
}

TEST_F(GhostLap, PullsAwayFromASlowerDriverWhoSeesItAndTheTimeLost) {
  Cockpit first(settings());
  set_a_time(first);
  Cockpit car(settings());
  support::TestDriver driver(settings());
  const revs::LapRecorder& laps = car.session.race()[0].laps();
  ASSERT_TRUE(drive(car, driver, [&] { return laps.progress() != nullptr; }));
  driver.style().top_speed = car.speed() - 1;
  ASSERT_TRUE(drive(
      car, driver,
      [&] { return revs::Ghost(best(car)->ghost, *laps.progress()).time_lost().parts > 400; },
      1000));

  const support::Image with = look(car);
  const support::Image without = look(car, false);
  with.keep("ghost");
  const auto cyan = [](const support::Image& image) {
    return image.crop(0, 200, 854, 130).count(revs::colour::kCyan);
  };
  const auto red = [](const support::Image& image) {
    return image.crop(0, 40, 854, 40).count(revs::colour::kRed);
  };
  EXPECT_GT(cyan(with), 20);
  EXPECT_GT(red(with), 100);
  EXPECT_EQ(cyan(without) + red(without), 0);
}

}  // namespace
