// What these tests read of the game, from the RAM that the core shows to any frontend.
#pragma once

#include "tools/headless/frontend/frontend.hpp"

namespace retroarch {

class GameRam {
 public:
  /// Humans are numbered down from the last of the 20 cars.
  static constexpr int car_of_human(int human) { return 19 - human; }

  explicit GameRam(headless::Frontend& frontend) : ram_(frontend.system_ram()) {}

  int player_car() const { return ram_[0x6F]; }
  int player_speed() const { return ram_[0x63]; }

  /// A magnitude, with bit 0 set for left.
  int steering() const { return ram_[0x62A2] | ram_[0x62A5] << 8; }

  int segment(int car) const { return ram_[0x08D0 + car] | ram_[0x08E8 + car] << 8; }
  int speed(int car) const { return ram_[0x0150 + car]; }

 private:
  headless::Memory ram_;
};

}  // namespace retroarch
