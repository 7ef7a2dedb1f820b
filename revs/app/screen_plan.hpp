// What kind of picture a session needs just now: its size, whether it is split, and each player's
// view. It follows from the session and the picture options alone. The Presenter draws by it, and
// the frontend is told its Geometry.
#pragma once

#include "emu/bbc/monitor.hpp"
#include "revs/app/session.hpp"
#include "revs/render/layout.hpp"

namespace revs {

/// The part of the BBC's picture that the game uses: the 40 x 25 teletext cells of its menus, which
/// also cover the cockpit's 208 lines. In both screen modes, each of the BBC's dots is a whole
/// number of pixels.
constexpr emu::Raster kGameRaster = {15, 32, 40, 250, 12};

/// A split screen has at least this many lines.
constexpr int kSplitLines = 480;

struct Geometry {
  int width;
  int height;
  int max_width;
  int max_height;
  int aspect_width;
  int aspect_height;
};

struct ScreenPlan {
  ScreenPlan(const Session& session, const OutputSettings& options);

  Geometry geometry() const;
  /// Whether any player who is shown has this view.
  bool shows(View view) const;

  OutputSettings settings;  // the options, with any that the race's plan overrides
  std::array<Viewpoint, kPlayers> viewpoints{};
  bool splits = false;
  int watched = 0;  // the player who is shown, unless the screen is split
  /// Whether the core draws the picture, at the size of `layout`. Otherwise it is the BBC's own, at
  /// the size of `raster`.
  bool is_wide = false;
  Layout layout;
  emu::Raster raster;
};

}  // namespace revs
