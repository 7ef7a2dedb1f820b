#include "revs/app/remastered_view.hpp"

#include "revs/race/look.hpp"

namespace revs {

void RemasteredView::draw(const Session& session, int player, Mount camera,
                          const OutputSettings& settings, const Path* ghost,
                          const Picture& picture) {
  if (!session.seat(player).game().on_track())
    return draw_demonstration(session, player, settings.detail, picture);
  const Field field = watch(session.race(), player, settings.smooth, ghost);
  renderer_.draw(field, camera, settings.detail, picture);
  hud_.draw(field, camera, settings, picture);
}

// On the chosen track, once there is one.
void RemasteredView::draw_demonstration(const Session& session, int player, Detail detail,
                                        const Picture& picture) {
  const Seat& seat = session.seat(player);
  const Race* const race = seat.game().has_unpacked() ? &session.race() : nullptr;
  renderer_.broadcast(demonstration_.field(race, seat.machine().now()), detail, picture);
}

}  // namespace revs
