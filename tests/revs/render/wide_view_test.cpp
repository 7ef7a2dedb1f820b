// The enhanced view of the real game, in motion.
#include <gtest/gtest.h>

#include <iostream>

#include "revs/game/surveyor.hpp"
#include "tests/support/cockpit.hpp"
#include "tests/support/hook_addresses.hpp"
#include "tests/support/viewer.hpp"

namespace {

using revs::Aspect;
using revs::Layout;
using support::Cockpit;
using support::Image;
using support::Viewer;

class WideView : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_DISC(Cockpit::kDisc); }

  static revs::PlaySettings race() {
    revs::PlaySettings settings = Cockpit::practice();
    settings.start = revs::Start::kRace;
    settings.grid_position = 12;
    return settings;
  }

  static void drive(Cockpit& car, support::TestDriver& driver, int frames) {
    car.drive_until(
        driver, [] { return false; }, frames);
  }

  static revs::Camera camera(const Cockpit& car) {
    const revs::Seat& seat = car.session.seat();
    return seat.game().motion().at(seat.machine().now()).camera;
  }

  static double distance(const revs::Camera& from, const revs::Camera& to) {
    const revs::Vector way = (to.position - from.position).wrapped();
    return std::hypot(way.x, way.z) / revs::kUnit;
  }
};

class SurveyedCircuit : public WideView, public testing::WithParamInterface<int> {};

INSTANTIATE_TEST_SUITE_P(FirstTrack, SurveyedCircuit, testing::Values(0));
INSTANTIATE_TEST_SUITE_P(SlowOtherTracks, SurveyedCircuit, testing::Range(1, 6));

TEST_P(SurveyedCircuit, IsTheOneThatTheGameLaysAsItDrives) {
  Cockpit car(Cockpit::practice(support::nth_circuit(GetParam())));
  const revs::Circuit& circuit = car.session.race().circuit();

  support::TestDriver driver;
  double worst = 0;
  const auto compare = [&] {
    if (car.session.seat().machine().cpu().pc != support::hook::kTick) return false;
    const revs::Memory memory = car.memory();
    const revs::Vector ours =
        circuit[memory.word(revs::at::kObjectSegment + revs::kFrontObject)].right;
    const revs::WordAddress front = revs::at::kSegmentCoord + memory[revs::at::kFrontSegmentIndex];
    const revs::Vector theirs = {memory.word(front), memory.word(front + 1),
                                 memory.word(front + 2)};
    const revs::Vector error = (theirs.scaled(revs::kUnit, 0) - ours).wrapped();
    worst = std::max(worst, std::hypot(error.x, error.y, error.z) / revs::kUnit);
    return false;
  };
  car.drive_until(driver, compare, 6500);
  EXPECT_LE(worst, 12);

  // It makes no difference where the car is when the survey is made.
  const auto again = std::make_unique<revs::Circuit>();
  const auto surveyor = std::make_unique<revs::Surveyor>(car.session.seat().machine());
  surveyor->begin(car.session.seat().machine(), *again);
  while (!surveyor->done()) surveyor->advance(*again);
  for (int n = 0; n < circuit.length(); ++n) {
    const auto fields = [n](const revs::Circuit& c) {
      return std::make_tuple(c[n].right.x, c[n].right.y, c[n].right.z, c[n].width, c[n].flags);
    };
    ASSERT_EQ(fields(circuit), fields(*again)) << "segment " << n;
  }
}

TEST_F(WideView, TheMiddleOfEveryRatioIsThe4To3Picture) {
  Cockpit car(race());
  support::TestDriver driver;
  for (const int lines : {240, 480, 720, 1080}) {
    drive(car, driver, 450);
    const Image narrow = Viewer(Aspect::k4To3, lines).look(car.session);
    for (const Aspect aspect :
         {Aspect::k3To2, Aspect::k16To10, Aspect::k16To9, Aspect::k21To9, Aspect::k32To9}) {
      const Image wide = Viewer(aspect, lines).look(car.session);
      EXPECT_TRUE(wide.crop((wide.width - narrow.width) / 2, 0, narrow.width, lines) == narrow)
          << wide.width << " x " << lines;
      if (aspect == Aspect::k32To9) wide.keep("widest-" + std::to_string(lines));
    }
  }
}

TEST_F(WideView, EveryFrameOfTheSceneIsNewWhileTheCarMoves) {
  for (const bool steady : {true, false}) {
    revs::PlaySettings settings = race();
    settings.grid_position = 20;
    settings.steady_pace = steady;
    Cockpit car(settings);
    support::TestDriver driver;
    driver.style().top_speed = 35;
    drive(car, driver, 1200);
    for (const bool smooth : {true, false}) {
      Viewer viewer(Aspect::k16To9, 480, smooth);
      Image last;
      int fresh = 0;
      for (int frame = 0; frame < 200; ++frame) {
        drive(car, driver, 1);
        Image scene = viewer.look(car.session).crop(0, 200, 854, 96);  // above the dashboard
        fresh += scene == last ? 0 : 1;
        last = std::move(scene);
      }
      // The first frame and 43 ticks make 44. The game finds its horizon later in a tick, which
      // is one more whenever it has moved and a frame ends in between.
      EXPECT_TRUE(smooth ? fresh >= 4 * 48 : fresh <= 4 * 12) << fresh << " of 200";
    }
  }
}

TEST_F(WideView, TheCameraMovesEvenlyAt50And60Hz) {
  for (const int refresh : {50, 60}) {
    revs::PlaySettings settings = Cockpit::practice(support::kBrandsHatch);
    settings.refresh = static_cast<emu::u8>(refresh);
    Cockpit car(settings);
    support::TestDriver driver;
    drive(car, driver, 600);
    revs::Camera last = camera(car);
    double last_step = 0;
    for (int frame = 0; frame < 3000; ++frame) {
      drive(car, driver, 1);
      const revs::Camera next = camera(car);
      const double step = distance(last, next);
      // A jump at a tick would be nearly five steps.
      ASSERT_TRUE(frame == 0 || std::abs(step - last_step) < 0.5 + step / 6)
          << refresh << " Hz, frame " << frame << ": " << last_step << " to " << step;
      ASSERT_LT(std::abs(next.pitch - last.pitch), 3 * revs::kLine / 2);
      last = next;
      last_step = step;
    }
  }
}

TEST_F(WideView, ACrashShowsTheFenceAndThenCutsToTheStart) {
  revs::PlaySettings settings = Cockpit::practice(support::kBrandsHatch);
  settings.seats[0].automatic_gearbox = true;
  Cockpit car(settings);
  const revs::Camera start = camera(car);
  car.pad().buttons = revs::mask(revs::Button::kB);
  const auto fence = [&car] { return car.session.seat().game().motion().latest().backdrop.fence; };
  ASSERT_TRUE(car.run_until(fence, 1500));
  car.pad() = {};
  car.run(20);

  const Image wide = Viewer(Aspect::k21To9, 480).look(car.session);
  const Image original = Viewer::original().look(car.session);
  wide.keep("fence");
  const Layout layout = Layout::of(Aspect::k21To9, 480);
  for (int row = 108; row < 116; ++row) {
    for (int column = -56; column < 216; ++column) {
      ASSERT_EQ(wide.at(layout.x(column), layout.y(row)),
                original.at(3 * (column & 3) + 1, 48 + 2 * row));
    }
  }

  ASSERT_GT(distance(start, camera(car)), 1000);
  ASSERT_TRUE(car.run_until([&] { return !fence(); }, 300));
  EXPECT_LT(distance(start, camera(car)), 10);
}

TEST_F(WideView, ASteeringStepShowsWithinFourFrames) {
  Cockpit car;
  support::TestDriver driver;
  drive(car, driver, 500);
  Viewer viewer;
  std::vector<int> delays;
  for (int phase = 0; phase < 14; ++phase) {  // three ticks
    drive(car, driver, 1);
    const auto steered = std::make_unique<Cockpit>(car);
    const auto straight = std::make_unique<Cockpit>(car);
    steered->pad().left_x = 24000;
    int delay = 0;
    for (; delay < 20; ++delay) {
      steered->run();
      straight->run();
      const auto scene = [&viewer](Cockpit& c) {
        return viewer.look(c.session).crop(0, 200, 854, 96);
      };
      if (!(scene(*steered) == scene(*straight))) break;
    }
    delays.push_back(delay);
  }
  std::cout << "Frames after the one that read the stick: " << testing::PrintToString(delays)
            << '\n';
  EXPECT_LE(*std::max_element(delays.begin(), delays.end()), 4);
}

// With the engine off, the needle is rubbed out and drawn again in the same place.
TEST_F(WideView, TheNeedleAndSteeringMarkNeverFlicker) {
  revs::PlaySettings settings = Cockpit::practice();
  settings.steady_pace = false;
  Cockpit car(settings);
  Viewer viewer(Aspect::k4To3, 240);
  const auto dials = [&] { return viewer.look(car.session).crop(100, 150, 120, 90); };
  const Image first = dials();
  int caught_redrawing = 0;
  for (int frame = 0; frame < 1500; ++frame) {
    car.run();
    caught_redrawing += car.session.seat().game().phase() == revs::Phase::kRedrawingDials ? 1 : 0;
    ASSERT_TRUE(dials() == first) << "frame " << frame;
  }
  EXPECT_GT(caught_redrawing, 5);
}

TEST_F(WideView, ASpinTurnsTheViewRightRoundWithTheRoadAlwaysUnderneath) {
  Cockpit car(Cockpit::practice(support::kOultonPark));
  Viewer viewer(Aspect::k21To9, 480);
  int backwards = 0;
  for (int frame = 0; frame < 160; ++frame) {
    car.memory()[revs::at::kPlayerYawAngle.high] += 2;
    car.run();
    const Image image = viewer.look(car.session);
    if (frame % 8 == 0) image.keep("spin-" + std::to_string(100 + frame));
    ASSERT_EQ(image.at(20, 470), revs::colour::kBlack) << "frame " << frame;
    backwards += car.session.seat().game().motion().latest().backdrop.backwards ? 1 : 0;
  }
  EXPECT_GT(backwards, 40);
}

}  // namespace
