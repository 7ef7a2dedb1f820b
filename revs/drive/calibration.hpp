// The calibration of a steering wheel. Frontends report a wheel and its pedals on whichever axes
// they like, so the Calibrator asks the player to move each one, and notes its axis and range. The
// Adapter (adapter.hpp) then uses the result to make a pad.
#pragma once

#include <array>
#include <tuple>

#include "revs/model/controls.hpp"

namespace revs {

/// A port's analogue axes: left stick x and y, right stick x and y, L2 and R2.
using Axes = std::array<i16, 6>;
constexpr std::size_t kLeftTriggerAxis = 4;
constexpr std::size_t kRightTriggerAxis = 5;
Axes axes_of(const Pad& pad);

/// The travel of one pedal, or of the wheel to one side. `full` may be above or below `rest`.
struct AxisRange {
  u8 axis = 0;
  i16 rest = 0;
  i16 full = 0;  // the same as `rest` if there is no such control

  bool exists() const { return full != rest; }
  /// How far the control has moved, from 0 to kFullTravel.
  int travel(const Axes& axes) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(axis, rest, full);
    archive.require(axis < std::tuple_size_v<Axes>);
  }
};

/// Some device drivers report 0, which may be half of a pedal's travel, until the pedal first
/// moves. So a pedal counts only once it has been seen at rest.
struct RestedPedals {
  bool throttle = false;
  bool brake = false;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(throttle, brake);
  }
};

struct Calibration {
  enum Control : u8 { kLeft, kRight, kThrottle, kBrake, kControls };

  std::array<AxisRange, kControls> ranges;

  bool exists() const { return ranges[kLeft].exists(); }
  /// Returns a pad that has the wheel as its left stick, and the pedals as its triggers.
  Pad apply(const Pad& pad, RestedPedals rested) const;
  void note_rest(const Pad& pad, RestedPedals& rested) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(ranges);
  }
};

/// Asks for each control in turn, and takes whichever axis has moved furthest.
class Calibrator {
 public:
  /// The first step reads every axis at rest. The others are in the order of Calibration::Control.
  static constexpr int kSteps = 1 + Calibration::kControls;

  Calibrator() = default;
  explicit Calibrator(int port) : port_(static_cast<u8>(port)) {}

  /// Called when the player confirms that they are holding the control that was asked for. Returns
  /// whether that was the last step.
  bool confirm(const Axes& axes);

  int port() const { return port_; }
  int step() const { return step_; }
  /// Whether the last confirm() failed because the wheel had not been turned.
  bool missed() const { return missed_; }
  const Calibration& result() const { return result_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(port_, step_, missed_, rest_, result_);
    archive.require(port_ < kMaxPads && step_ < kSteps);
  }

 private:
  bool can_be(int control, const AxisRange& moved) const;

  u8 port_ = 0;
  u8 step_ = 0;
  bool missed_ = false;
  Axes rest_{};
  Calibration result_;
};

}  // namespace revs
