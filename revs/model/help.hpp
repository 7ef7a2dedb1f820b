// What the driver is told about the help that they are getting. drive/ works these values out, and
// the HUD shows them.
#pragma once

#include "revs/model/settings.hpp"

namespace revs {

/// The level of driving aid that is on, and which aids have acted in the last few ticks. Each flag
/// lights a lamp on the HUD.
struct AidActivity {
  Aids aids = Aids::kOff;
  bool steadies = false;
  bool brakes = false;
  bool steers = false;
};

/// The hint that a driver who is stuck needs (see drive/adviser.hpp). Save states hold these
/// numbers.
enum class Advice : u8 {
  kNone,
  kStartByThrottle,
  kStartByButton,
  kStalledInGear,
  kNeutral,
  kReverse,
  kWrongWay,
  kMenu,
};

}  // namespace revs
