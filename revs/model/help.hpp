// What the core is doing to help a driver, for them to be told.
#pragma once

#include "revs/model/settings.hpp"

namespace revs {

/// The aids that are on, and which of them have acted in the last moment.
struct AidActivity {
  Aids aids = Aids::kOff;
  bool steadies = false;
  bool brakes = false;
  bool steers = false;
};

/// Saved states hold these numbers.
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
