// Counts the frames since the circuit on show was changed. Surveying a circuit and building its
// scenery takes as long as twenty frames, so the Presenter does it a step at a time while the
// picture is dark, and then fades it in. The count is in the save state, so that the picture never
// depends on what has been built already.
#pragma once

#include <algorithm>

#include "revs/model/circuit_id.hpp"
#include "revs/model/fraction.hpp"

namespace revs {

class CircuitFade {
 public:
  static constexpr u8 kDarkFrames = 18;
  static constexpr u8 kFadingFrames = 16;

  /// Called after each frame. The first circuit is there at once, as loading has prepared it.
  void follow(CircuitId circuit, bool is_beat) {
    if (circuit == CircuitId::kNone) return;
    if (circuit != circuit_ && circuit_ != CircuitId::kNone) {
      frames_ = 0;
    } else if (is_beat && frames_ < kSettled) {
      ++frames_;
    }
    circuit_ = circuit;
  }

  bool is_dark() const { return frames_ < kDarkFrames; }
  Fraction brightness() const {
    return Fraction::ratio(std::clamp(frames_ - kDarkFrames, 0, +kFadingFrames), kFadingFrames);
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(circuit_, frames_);
  }

 private:
  static constexpr u8 kSettled = kDarkFrames + kFadingFrames;

  CircuitId circuit_ = CircuitId::kNone;
  u8 frames_ = kSettled;
};

}  // namespace revs
