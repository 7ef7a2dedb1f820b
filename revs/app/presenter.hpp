// Makes the picture of a session. It gathers Scenes from the Director and pages from the menu, and
// hands them to the renderers, which never see the session. It keeps nothing from one frame to the
// next that could show, so the picture after a loaded state is that of a straight run.
#pragma once

#include <vector>

#include "revs/app/director.hpp"
#include "revs/app/look_ahead.hpp"
#include "revs/render/enhanced/cockpit.hpp"
#include "revs/render/enhanced/world_renderer.hpp"
#include "revs/render/remastered/renderer.hpp"
#include "revs/render/ui/hud.hpp"

namespace revs {

class Presenter {
 public:
  /// Makes room for any picture that these settings can lead to.
  void configure(const OutputSettings& settings);
  /// Called after loading a game or a state. It surveys the circuit that is in view and builds its
  /// scenery, which takes as long as twenty frames. For later circuits, see circuit_fade.hpp.
  void prepare(const Session& session);

  ScreenPlan plan(const Session& session) const { return {session, settings_}; }
  /// Fills in where a touch is on the page that is showing.
  void find_on_page(const Session& session, Touch& touch);
  /// The monitor to pass to Session::run_frame(). It is null if this frame is unlikely to show the
  /// BBC's own picture.
  emu::Monitor* monitor(const Session& session);

  Director& director() { return director_; }

  /// The picture is valid until the next call.
  Picture draw(const Session& session, const Frame& frame, const Profile& profile);

 private:
  /// What one picture is made from.
  struct DrawContext {
    const Session& session;
    const SessionState& state;
    const Frame& frame;
    const Profile& profile;
    ScreenPlan plan;
  };

  void prepare_a_little(const Session& session);
  Picture blank(int width, int height);
  ui::Graphics page_graphics(const Picture& picture);
  ui::Graphics hud_graphics(const Picture& picture);

  // In presenter.cpp: the players' views. A narrow picture is the BBC's own, and a wide one is
  // drawn by the core.
  Picture draw_narrow(const DrawContext& context);
  Picture draw_wide(const DrawContext& context);
  void draw_wide_view(const DrawContext& context, int player, const Layout& layout,
                      const Picture& picture);
  void draw_remastered_view(const DrawContext& context, int player, CameraMount camera,
                            const Picture& picture);
  Picture teletext_page(const DrawContext& context, int player);
  void draw_behind_home(const DrawContext& context, const Picture& picture);
  void draw_replay(const DrawContext& context, const Picture& picture);

  // In presenter_overlays.cpp: what goes over any view.
  static Text caption_for(const DrawContext& context, int player);
  static bool has_overlay(const DrawContext& context);
  void draw_over_view(const DrawContext& context, int player, bool is_teletext,
                      const Picture& picture);
  void draw_over_all(const DrawContext& context, const Picture& picture);
  void draw_menu(const DrawContext& context, const Picture& picture);

  OutputSettings settings_;
  std::vector<Pixel> pixels_;
  std::vector<Pixel> page_pixels_;  // for a teletext page that is marked before it is scaled
  Director director_;
  LookAhead look_ahead_;

  WorldRenderer enhanced_world_;
  CockpitLayer enhanced_cockpit_;
  remastered::Renderer remastered_;
  ui::MaskCache masks_;
  ui::Hud hud_;
  ui::HudMap menu_map_;
};

}  // namespace revs
