#include "revs/app/look_ahead.hpp"

#include "revs/game/page_reader.hpp"

namespace revs {

emu::Monitor& LookAhead::monitor(const Session& session, const emu::Raster& raster) {
  emu::Monitor& monitor = session.seat().runs_other_software() ? second_monitor_ : game_monitor_;
  monitor.change_raster(raster);
  return monitor;
}

SeatContext LookAhead::copy_player(const Session& session, int player) {
  copy_ = session.race()[player];
  return {session.seat_settings()[player], copy_};
}

Picture LookAhead::bbc_picture(const Session& session, const Frame& frame,
                               const emu::Raster& raster, int player) {
  // Give each player a monitor, so that scan lines which have not changed need not be drawn again.
  const bool uses_second = session.seat().runs_other_software() || (player == 1 && !frame.shown_on);
  emu::Monitor& monitor = uses_second ? second_monitor_ : game_monitor_;
  if (monitor.change_raster(raster) || frame.shown_on != &monitor) {
    // The machine stood still, or stopped within a field, so the copy shows its next whole one.
    emu::SilentLog log;
    const SeatContext seat_context = copy_player(session, player);
    if (!copy_.seat().at_field_start()) copy_.seat().run(std::nullopt, nullptr, seat_context, log);
    copy_.seat().run(std::nullopt, &monitor, seat_context, log);
  }
  return {monitor.pixels().data(), raster.width(), raster.height(), raster.width()};
}

// The game rubs out its needle and steering mark before it draws them again.
CockpitScreen LookAhead::cockpit(const Session& session, int player) {
  const auto is_unsettled = [](const Seat& seat) {
    return seat.game().phase() == Phase::kRedrawingDials;
  };
  if (!is_unsettled(session.seat(player))) return session.seat(player).screen();

  constexpr Cycles kStep = 1000;
  constexpr int kMostSteps = 20;
  emu::SilentLog log;
  const SeatContext seat_context = copy_player(session, player);
  Seat& seat = copy_.seat();
  for (int step = 0; step < kMostSteps && is_unsettled(seat); ++step)
    seat.run(seat.machine().now() + kStep, nullptr, seat_context, log);
  return seat.screen();
}

std::optional<Page> LookAhead::game_page(const Session& session, int player) {
  if (session.seat(player).game().phase() != Phase::kMenus) return std::nullopt;
  const SeatContext seat_context = copy_player(session, player);
  if (!run_to_page(copy_.seat(), seat_context)) return std::nullopt;
  return read_page(copy_.seat());
}

}  // namespace revs
