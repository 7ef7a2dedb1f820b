// Runs frames when no game is loaded, showing why the load failed. Some frontends keep calling
// retro_run() after a failed load, and would hang without this: they read their own menu key only
// when the core polls, and keep time by its picture or sound.
#pragma once

#include <libretro.h>

#include <string_view>
#include <vector>

#include "libretro/frontend.hpp"
#include "revs/render/canvas.hpp"

namespace libretro {

class NoGame {
 public:
  /// This one draws nothing, because no load has been tried and so no pixel format has been agreed.
  NoGame() = default;
  explicit NoGame(std::string_view reason);

  static retro_system_av_info av_info();
  void run(const Frontend& frontend) const;

 private:
  std::vector<revs::Pixel> page_;
};

}  // namespace libretro
