// Which of a port's axes are a wheel and its pedals, and how far each one travels.
#pragma once

#include <array>
#include <tuple>

#include "revs/model/controls.hpp"

namespace revs {

/// The left stick's two, the right stick's two, L2 and R2.
using Axes = std::array<i16, 6>;
Axes axes_of(const Pad& pad);

/// One way that a wheel or a pedal moves. Either end may be the higher.
struct Throw {
  u8 axis = 0;
  i16 rest = 0;
  i16 full = 0;  // the same as `rest` if there is no such control

  bool exists() const { return full != rest; }
  /// From 0 to kFullTravel.
  int travel(const Axes& axes) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(axis, rest, full);
    archive.require(axis < std::tuple_size_v<Axes>);
  }
};

/// Some drivers report 0, which may be half of a pedal's travel, until the pedal first moves. So a
/// pedal counts only once it has been seen at rest.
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

  std::array<Throw, kControls> throws;

  bool exists() const { return throws[kLeft].exists(); }
  /// With the wheel as its left stick, and the pedals as its triggers.
  Pad apply(const Pad& pad, RestedPedals rested) const;
  void note_rest(const Pad& pad, RestedPedals& rested) const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(throws);
  }
};

/// Asks for each control in turn, and takes whichever axis has moved furthest.
class Calibrator {
 public:
  /// The first is for everything at rest, and the others follow Calibration::Control.
  static constexpr int kSteps = 1 + Calibration::kControls;

  Calibrator() = default;
  explicit Calibrator(int port) : port_(static_cast<u8>(port)) {}

  /// The player says that they are doing as asked. Returns whether that was the last step.
  bool confirm(const Axes& axes);

  int port() const { return port_; }
  int step() const { return step_; }
  /// The last time, the wheel had not been turned.
  bool missed() const { return missed_; }
  const Calibration& result() const { return result_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(port_, step_, missed_, rest_, result_);
    archive.require(port_ < kMaxPads && step_ < kSteps);
  }

 private:
  bool can_be(int control, const Throw& moved) const;

  u8 port_ = 0;
  u8 step_ = 0;
  bool missed_ = false;
  Axes rest_{};
  Calibration result_;
};

}  // namespace revs
