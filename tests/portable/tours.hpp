// The scripted runs that must come out the same on every platform.
#pragma once

#include "tests/portable/host.hpp"

namespace portable {

/// Its state is saved between its two parts, for other platforms to carry on from.
struct Tour {
  const char* name;
  bool needs_disc;
  Options options;
  void (*begin)(Host&);
  void (*finish)(Host&);
  /// The beginning is played by the test driver, whose floating point may differ between platforms.
  bool only_reference_begins = false;
};

std::vector<Tour> tours();

/// A quick race, as far as the first stretch of road.
void race_from_home(Host& host);

}  // namespace portable
