#include "revs/app/remastered_view.hpp"

#include "emu/base/checksum.hpp"
#include "revs/game/page_reader.hpp"
#include "revs/race/look.hpp"
#include "revs/render/remastered/pages.hpp"
#include "revs/ui/pages.hpp"

namespace revs {
namespace {

using remastered::Easel;

bool is_paused(const Session& session) {
  return session.mode() == Mode::kPause || session.mode() == Mode::kRecords;
}

std::string_view track_name(const Session& session) {
  const Game& game = session.seat().game();
  const Content* const content = session.launcher().content();
  if (!content || game.phase() == Phase::kAbsent) return {};
  for (const Track& track : content->tracks) {
    if (track.id == game.track() &&
        (track.id != TrackId::kUnknown || emu::crc32(track.data) == game.track_checksum()))
      return track.name;
  }
  return {};
}

Text waiting_line(const Session& session, int player) {
  constexpr std::array<const char*, 3> kReasons = {" to set their wings", " to start their engine",
                                                   " to finish or retire"};
  const std::optional<Awaited> awaited = session.long_awaited();
  if (!awaited || awaited->player == player) return {};
  return Text("Waiting for player ")
         << awaited->player + 1 << kReasons[static_cast<int>(awaited->reason)];
}

}  // namespace

std::optional<Page> present_page(const Session& session, int player, Player& spare) {
  const Launcher& launcher = session.launcher();
  if (session.mode() == Mode::kMenu)
    return track_page(launcher.track_menu(), launcher.content()->tracks);
  if (session.seat(player).game().phase() != Phase::kMenus) return std::nullopt;
  spare = session.race()[player];
  if (!run_to_page(spare.seat(), {session.settings().for_seat(player), spare})) return std::nullopt;
  return read_page(spare.seat());
}

void RemasteredView::draw(const Session& session, int player, Mount camera,
                          const OutputSettings& settings, const Path* ghost, Player& spare,
                          const Picture& picture) {
  const Game& game = session.seat(player).game();
  const Easel easel(stencils_, picture, remastered::Hud::kLines);
  if (game.on_track()) {
    const Field field = watch(session.race(), player, settings.smooth, ghost);
    renderer_.draw(field, camera, settings, picture);
    if (is_paused(session)) return;
    const bool finishing = game.phase() == Phase::kFinishing;
    hud_.draw(easel, field, read_out(field, finishing, settings.kilometres), camera);
  } else {
    draw_demonstration(session, player, settings.detail, picture);
    if (is_paused(session)) return;
    draw_menus(session, player, spare, picture);
  }
  remastered::draw_caption(easel, waiting_line(session, player));
}

// On the chosen track, once there is one.
void RemasteredView::draw_demonstration(const Session& session, int player, Detail detail,
                                        const Picture& picture) {
  const Seat& seat = session.seat(player);
  const Race* const race = seat.game().has_unpacked() ? &session.race() : nullptr;
  renderer_.broadcast(demonstration_.field(race, seat.machine().now()), detail, picture);
}

void RemasteredView::draw_menus(const Session& session, int player, Player& spare,
                                const Picture& picture) {
  const Easel easel(stencils_, picture, remastered::kPageLines);
  if (session.mode() == Mode::kCard) return remastered::draw_title(easel);
  remastered::draw_track_name(easel, track_name(session));
  const std::optional<Page> page = present_page(session, player, spare);
  if (!page) return;
  remastered::draw_page(easel, *page);
  if (session.mode() != Mode::kKeyboard) remastered::draw_hints(easel, page->hints);
}

void RemasteredView::draw_overlay(const Session& session, const TrackRecords* records,
                                  const Picture& picture) {
  const Easel easel(stencils_, picture, remastered::kPageLines);
  if (session.mode() == Mode::kKeyboard) {
    remastered::draw_keyboard(easel, session.keyboard());
    remastered::draw_hints(easel, kKeyboardHints);
  } else if (is_paused(session)) {
    const Page page = session.mode() == Mode::kPause
                          ? pause_page(session.pause_menu(), session.objections())
                          : records_page(records, track_name(session));
    easel.dim();
    remastered::draw_page(easel, page);
    remastered::draw_hints(easel, page.hints);
  }
}

}  // namespace revs
