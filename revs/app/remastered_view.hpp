// A session in the remastered style: the race with its HUD, or a page over a demonstration.
#pragma once

#include "revs/app/session.hpp"
#include "revs/race/demonstration.hpp"
#include "revs/render/remastered/hud.hpp"
#include "revs/render/remastered/renderer.hpp"

namespace revs {

class RemasteredView {
 public:
  /// `ghost` may be null.
  void draw(const Session& session, int player, Mount camera, const OutputSettings& settings,
            const Path* ghost, const Picture& picture);

 private:
  void draw_demonstration(const Session& session, int player, Detail detail,
                          const Picture& picture);

  Demonstration demonstration_;
  remastered::Renderer renderer_;
  remastered::Hud hud_;
};

}  // namespace revs
