// Makes the picture of a session. It only reads the session, and keeps nothing from one frame to
// the next that could show: the picture after a loaded state is the same as in a straight run.
// Only a replay depends on what went before.
#pragma once

#include <vector>

#include "emu/bbc/monitor.hpp"
#include "revs/app/remastered_view.hpp"
#include "revs/app/session.hpp"
#include "revs/render/canvas.hpp"
#include "revs/render/enhanced/cockpit.hpp"
#include "revs/render/enhanced/world_renderer.hpp"

namespace revs {

/// The part of the BBC's picture that the game uses: the 40 x 25 teletext cells of its menus, with
/// the cockpit's 208 lines inside them. Both have whole numbers of pixels to a dot.
constexpr emu::Raster kGameRaster = {15, 32, 40, 250, 12};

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
  Presenter() { second_monitor_.reserve(kOverscanRaster); }

  /// Makes room for any picture that these settings can lead to.
  void configure(const OutputSettings& settings);
  /// While loading, and after configure(): does what would otherwise hold up a later frame.
  void prepare(const Session& session);
  /// The player has chosen a view in the options, so what X has done so far no longer counts.
  void restart_view_steps(const Session& session);
  Geometry geometry(const Session& session) const;
  /// Whether the frontend must show them, as the picture does not.
  bool needs_hints(const Session& session, int player) const;
  /// Fills in where a touch is on the page that is showing.
  void find_on_page(const Session& session, Touch& touch);

  /// For Session::run_frame(). It is null if the picture is not likely to need the BBC's own.
  emu::Monitor* monitor(const Session& session);

  /// After every frame, seen or not.
  void record(const Session& session) { timeline_.follow(session.reel(), session.race()); }
  const Timeline& timeline() const { return timeline_; }

  /// The picture is valid until the next call.
  Picture draw(const Session& session, const Frame& frame, const Profile& profile);

 private:
  /// What a picture is made from.
  struct Subject {
    const Session& session;
    const Frame& frame;
    BestLaps records;  // the present track's
  };

  struct Viewpoint {
    View view;
    Mount camera;
  };

  Viewpoint viewpoint(const Session& session, int player) const;
  /// Whether the picture has the options' size, and not the BBC's.
  bool is_wide(const Session& session) const;
  /// Whether the view of any player who is shown passes the test.
  template <class Test>
  bool shows_view(const Session& session, Test test) const;
  Layout layout(const Session& session) const;
  bool splits(const Session& session) const;
  int watched_player(const Session& session) const;
  emu::Monitor& monitor_for(const Session& session, bool second_player = false);
  Picture blank(int width, int height);

  Picture draw_original(const Subject& subject, int player);
  Picture draw_original_split(const Subject& subject);
  Picture draw_wide(const Subject& subject);
  void draw_player(const Subject& subject, int player, const Layout& layout,
                   const Picture& picture);

  /// Starts a copy of the player, which may be run ahead with the wiring that this returns.
  Wiring copy_player(const Session& session, int player);
  CockpitScreen settled_dials(const Session& session, int player);

  OutputSettings settings_;
  std::vector<Pixel> pixels_;
  WorldRenderer world_;
  CockpitLayer cockpit_;
  RemasteredView remastered_;
  std::array<int, kPlayers> ignored_view_steps_{};
  u8 views_chosen_ = 0;  // as Home counted them then; a later one has cleared the steps
  emu::Monitor game_monitor_{kGameRaster};
  emu::Monitor second_monitor_{kGameRaster};  // for other software, or the second player
  Player copy_;
  Timeline timeline_;
};

}  // namespace revs
