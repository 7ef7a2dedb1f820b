// Makes the picture of a session. It only reads the session, and keeps nothing from one frame to
// the next that could show: the picture after a loaded state is the same as in a straight run.
#pragma once

#include <vector>

#include "emu/bbc/monitor.hpp"
#include "revs/app/session.hpp"
#include "revs/render/canvas.hpp"
#include "revs/render/classic/cockpit.hpp"
#include "revs/render/classic/wide_view.hpp"

namespace revs {

/// The part of the BBC's picture that the game uses: the 40 x 25 teletext cells of its menus, with
/// the cockpit's 208 lines inside them. Both have whole numbers of pixels to a dot.
constexpr emu::Raster kGameRaster = {15, 32, 40, 250, 12};

/// For other software: every mode's dots are whole pixels, and there is room for *TV to move the
/// picture a row up or down.
constexpr emu::Raster kFullRaster = {14, 24, 42, 272, 16};

struct Geometry {
  int width;
  int height;
  int max_width;
  int max_height;
  int aspect_width;
  int aspect_height;
};

class Presenter {
 public:
  /// Before the first picture, and whenever the settings change. Only this and follow() allocate.
  void configure(const OutputSettings& settings);
  /// A split screen needs 480 lines, so the size depends on whether the session has two players.
  void follow(const Session& session);
  Geometry geometry(const Session& session) const;

  /// For Session::run_frame(). It is null if the picture is not likely to need the BBC's own.
  emu::Monitor* monitor(const Session& session);

  /// The picture is valid until the next call.
  /// `records` are the present track's, if it has any.
  Picture draw(const Session& session, const Frame& frame, const TrackRecords* records = nullptr);

 private:
  emu::Monitor& monitor_for(const Seat& seat);
  void lay_out();
  bool splits(const Session& session) const;
  int watched_player(const Session& session) const;
  Picture draw_original(const Session& session, int player, const Frame& frame);
  Picture draw_original_split(const Session& session);
  Picture draw_enhanced(const Session& session, const Frame& frame, const TrackRecords* records);
  void draw_player(const Session& session, int player, const Frame& frame,
                   const TrackRecords* records, const Picture& picture);
  ConstMemory settled_dials(const Seat& seat, const PlaySettings& settings);

  OutputSettings settings_;
  bool may_split_ = false;
  Layout layout_;
  std::vector<Pixel> pixels_;
  CockpitLayer whole_cockpit_;
  CockpitLayer half_cockpit_;
  WideView wide_view_;
  emu::Monitor game_monitor_{kGameRaster};
  emu::Monitor full_monitor_{kFullRaster};
  Seat stand_in_;  // a copy of the machine, to run ahead
};

}  // namespace revs
