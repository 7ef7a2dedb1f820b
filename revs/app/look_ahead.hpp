// Some things that are shown are not yet in a machine when its frame ends: a whole field of its
// picture, dials that it is half way through drawing, or a page that it is still writing. This runs
// a copy of the machine on to get them, so that no renderer runs the 6502 and the session is left
// alone.
#pragma once

#include "revs/app/screen_plan.hpp"
#include "revs/model/page.hpp"
#include "revs/render/canvas.hpp"

namespace revs {

/// What each function returns is valid until the next call of any of them.
class LookAhead {
 public:
  LookAhead() { second_monitor_.reserve(kOverscanRaster); }

  /// The monitor to pass to Session::run_frame(). If the frame is one whole video field it is
  /// captured there, and no copy has to run.
  emu::Monitor& monitor(const Session& session, const emu::Raster& raster);

  /// The BBC's own picture. It must not be drawn on.
  Picture bbc_picture(const Session& session, const Frame& frame, const emu::Raster& raster,
                      int player);
  /// The cockpit's screen memory, with its needle and steering mark in place.
  CockpitScreen cockpit(const Session& session, int player);
  /// The page that the game is showing a player, if any. Between two pages, this is the next one.
  std::optional<Page> game_page(const Session& session, int player);

 private:
  /// Copies a player's machine into `copy_`, and returns the context to run it with.
  SeatContext copy_player(const Session& session, int player);

  Player copy_;
  emu::Monitor game_monitor_{kGameRaster};
  emu::Monitor second_monitor_{kGameRaster};  // for other software, or the second player
};

}  // namespace revs
