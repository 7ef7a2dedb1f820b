// A session in the remastered style: the race with its HUD, or a page over a demonstration.
#pragma once

#include "revs/app/preview.hpp"
#include "revs/app/session.hpp"
#include "revs/model/page.hpp"
#include "revs/render/remastered/renderer.hpp"
#include "revs/render/ui/hud.hpp"
#include "revs/replay/demonstration.hpp"

namespace revs {

/// What a player is being asked, if anything. Between two of the game's pages it is the next.
/// `spare` is overwritten with a copy of the player, to run ahead.
std::optional<Page> present_page(const Session& session, int player, Player& spare);

class RemasteredView {
 public:
  /// Builds each circuit's scenery now, as one takes as long as twenty frames. `content` may be
  /// null.
  void prepare(const Content* content);

  /// `records` may be null. `spare` is overwritten.
  void draw(const Session& session, int player, Mount camera, const OutputSettings& settings,
            const TrackRecords* records, Player& spare, const Picture& picture);
  /// For the enhanced view, which has none of its own.
  void draw_aid_lamps(const Aiding& aiding, const Picture& picture);
  /// Over both players' pictures: the pause menu, the records or the keyboard.
  void draw_overlay(const Session& session, const BestLaps& records, const Picture& picture);
  /// The same for the core's own menus, in any view.
  void draw_own_menu(const Session& session, const Profile& profile, const OutputSettings& settings,
                     const Picture& picture);
  /// The whole picture.
  void draw_replay(const Session& session, const Timeline& timeline, const OutputSettings& settings,
                   const Picture& picture);
  /// Over everything. Returns whether there was anything to draw.
  bool draw_devices(const Session& session, const Picture& picture);
  /// Where a finger is on a page, in a picture of this size.
  PagePoint page_point(const Touch& touch, int width, int height);

 private:
  Scene demonstration(const Session& session, int player);
  void draw_menus(const Session& session, int player, Player& spare, const Picture& picture);

  Demonstration demonstration_;
  Preview preview_;
  Replay replay_;
  ui::HudMap map_;
  remastered::Renderer renderer_;
  ui::Stencils stencils_;
  ui::Hud hud_;
};

}  // namespace revs
