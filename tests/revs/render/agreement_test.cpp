// The enhanced view against the game's own drawing, as the emulated monitor shows it.
#include <gtest/gtest.h>

#include <iostream>

#include "tests/support/cockpit.hpp"
#include "tests/support/hook_addresses.hpp"
#include "tests/support/viewer.hpp"

namespace {

using revs::Layout;
using support::Image;

class Agreement {
 public:
  /// Once the game has copied a tick's picture to the screen, it waits for the tick to end.
  void sample_if_tick_is_drawn(support::Cockpit& car) {
    if (car.session.seat().machine().cpu().pc != support::hook::kTick) return;
    if (car.frames < next_sample_) return;
    next_sample_ = car.frames + 25;
    if (mask_.pixels.empty()) make_mask(car.session);
    compare(enhanced_.look(car.session), original_.look(car.session));
  }

  /// Prints the figures, and keeps the worst frame: enhanced above, original below.
  void expect_close(const std::string& name) {
    ASSERT_GT(scores_.size(), 20U);
    std::sort(scores_.begin(), scores_.end());
    const double median = scores_[scores_.size() / 2];
    std::cout << name << ": " << scores_.size() << " ticks, median " << median << "%, worst "
              << scores_[0] << "%\n";
    worst_.keep("worst-" + name);
    EXPECT_GE(median, 95);
    EXPECT_GE(scores_[scores_.size() / 20], 90);
    EXPECT_GE(scores_[0], 85);
  }

 private:
  static constexpr Layout kLayout = Layout::of(revs::Aspect::k4To3, 480);
  static constexpr int kTopRow = Layout::kLineZeroRow - 79;
  static constexpr int kRows = 77;
  static constexpr int kMonitorTop = 48;
  static constexpr emu::Pixel kOutside = 0x1234;

  /// The cockpit is left out, since it is a copy and always agrees.
  void make_mask(const revs::Session& session) {
    mask_ = Image(kLayout.width, kLayout.height, kOutside);
    const auto cockpit = std::make_unique<revs::CockpitLayer>();
    cockpit->set_layout(kLayout);
    cockpit->draw(session.seat().screen(), session.race().artwork(), mask_.picture());
  }

  void compare(const Image& enhanced, const Image& original) {
    const int height = kRows * kLayout.pixel_height;
    Image both(kLayout.width, 2 * height);
    int compared = 0;
    int same = 0;
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < kLayout.width; ++x) {
        const emu::Pixel ours = both.at(x, y) = enhanced.at(x, kLayout.y(kTopRow) + y);
        const emu::Pixel theirs = both.at(x, height + y) =
            original.at(x / 4 * 3 + 1, kMonitorTop + 2 * kTopRow + y);
        if (mask_.at(x, kLayout.y(kTopRow) + y) != kOutside) {
          const bool tread = x < 32 || x >= kLayout.width - 32;  // it turns as the monitor scans
          // With a very low horizon, the game's sky palette reaches the top of the wheel.
          const bool sky = ours == revs::colour::kRed && theirs == revs::colour::kBlue;
          ASSERT_TRUE(ours == theirs || tread || sky) << "in the cockpit, at " << x << ", " << y;
          continue;
        }
        ++compared;
        same += ours == theirs ? 1 : 0;
      }
    }
    scores_.push_back(100.0 * same / compared);
    if (scores_.back() <= *std::min_element(scores_.begin(), scores_.end())) worst_ = both;
  }

  support::Viewer enhanced_{revs::Aspect::k4To3, 480, false};
  support::Viewer original_ = support::Viewer::original();
  Image mask_;
  Image worst_;
  std::vector<double> scores_;
  int next_sample_ = 0;
};

void expect_agreement(const revs::PlaySettings& settings, const std::string& disc, int frames,
                      const std::string& name) {
  support::Cockpit car(settings, disc);
  support::TestDriver driver(settings);
  Agreement agreement;
  car.drive_until(
      driver, [&] { return agreement.sample_if_tick_is_drawn(car), false; }, frames);
  agreement.expect_close(name);
}

class AgreementOverALap : public testing::TestWithParam<int> {};

TEST_P(AgreementOverALap, IsAtLeast95Percent) {
  SKIP_WITHOUT_DISC(support::Cockpit::kDisc);
  expect_agreement(support::Cockpit::practice(support::nth_circuit(GetParam())),
                   support::Cockpit::kDisc, 6500, "track-" + std::to_string(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(SlowOnEveryTrack, AgreementOverALap, testing::Range(0, 6));

TEST(AgreementAtARaceStart, IsAtLeast95PercentOnBothEngines) {
  for (const std::string edition : {"acornsoft", "superior"}) {
    SKIP_WITHOUT_DISC("revs-" + edition + ".ssd");
    revs::PlaySettings settings = support::Cockpit::practice();
    settings.start = revs::Start::kRace;
    settings.grid_position = 12;
    expect_agreement(settings, "revs-" + edition + ".ssd", 2000, "race-" + edition);
  }
}

}  // namespace
