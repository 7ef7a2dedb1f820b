// The test driver with a model of a thumb between it and the pad: late, coarse and unsteady.
#pragma once

#include <deque>
#include <random>

#include "tools/drive/test_driver.hpp"

namespace support {

class ThumbDriver {
 public:
  enum Control { kStick, kDpad };

  /// A late driver must look further ahead, and steer more gently.
  static DrivingStyle cautious() {
    DrivingStyle style;
    style.grip = 80;
    style.look_ahead = 6;
    style.gain = 1.4;
    style.damping = 0.8;
    return style;
  }

  ThumbDriver(const revs::PlaySettings& settings, Control control, unsigned seed = 1,
              const DrivingStyle& style = cautious())
      : driver_(settings, style), settings_(settings), control_(control), random_(seed) {}

  /// Once a frame. The pedals are buttons, so the gearbox should be automatic.
  revs::Pad drive(emu::Bytes ram) {
    intended_.push_back(driver_.drive(ram));
    const revs::Pad wanted = intended_.front();
    intended_.pop_front();
    if (frame_++ % kFramesBetweenMoves != 0) return pad_;

    pad_ = {};
    if (wanted.right_trigger > revs::kFullTravel / 2) pad_.buttons = mask(revs::Button::kB);
    if (wanted.left_trigger > 0) pad_.buttons = mask(revs::Button::kY);
    if (control_ == kStick) {
      move_stick(wanted.left_x);
    } else {
      press_dpad(wanted.left_x, revs::ConstMemory(ram));
    }
    return pad_;
  }

 private:
  static constexpr int kReactionFrames = 10;
  static constexpr int kFramesBetweenMoves = 4;
  static constexpr int kStep = revs::kFullTravel / 8;

  /// To the nearest eighth of its travel, give or take a sixteenth.
  void move_stick(int travel) {
    const int aimed = static_cast<int>(std::lround(1.0 * travel / kStep)) * kStep;
    const int shake = static_cast<int>(random_() % kStep) - kStep / 2;
    pad_.left_x =
        static_cast<emu::i16>(std::clamp(aimed + shake, -revs::kFullTravel, revs::kFullTravel));
  }

  /// Down while the wheel is short of where it should be.
  void press_dpad(int travel, revs::ConstMemory memory) {
    const int wanted =
        revs::steering_angle(revs::without_dead_zone(travel, settings_.dead_zone), settings_).count;
    const int wheel = memory.word(revs::at::kSteering);
    const bool same_side = (wheel & 1) == (wanted < 0 ? 1 : 0);
    if (std::abs(wanted) > (same_side ? wheel : 0) + 100)
      pad_.buttons |= mask(wanted < 0 ? revs::Button::kLeft : revs::Button::kRight);
  }

  TestDriver driver_;
  revs::PlaySettings settings_;
  Control control_;
  std::mt19937 random_;
  std::deque<revs::Pad> intended_{kReactionFrames};
  revs::Pad pad_;
  int frame_ = 0;
};

}  // namespace support
