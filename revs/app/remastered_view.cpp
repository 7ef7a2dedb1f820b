#include "revs/app/remastered_view.hpp"

#include "revs/game/page_reader.hpp"
#include "revs/race/live_scene.hpp"
#include "revs/render/ui/home_pages.hpp"
#include "revs/render/ui/page_parts.hpp"
#include "revs/render/ui/pages.hpp"
#include "revs/render/ui/replay_overlay.hpp"
#include "revs/render/ui/touch_overlay.hpp"
#include "revs/ui/pages.hpp"

namespace revs {
namespace {

using ui::Easel;

bool has_menu_over(const Session& session) { return session.mode() >= Mode::kPause; }

std::string_view track_name(const Session& session) {
  const Track* const track = session.shown_track();
  return track ? track->name : std::string_view();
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
  if (!run_to_page(spare.seat(), {session.rules().for_seat(player), spare})) return std::nullopt;
  return read_page(spare.seat());
}

void RemasteredView::draw(const Session& session, int player, Mount camera,
                          const OutputSettings& settings, const TrackRecords* records,
                          Player& spare, const Picture& picture) {
  const Game& game = session.seat(player).game();
  const Easel easel(stencils_, picture, ui::Hud::kLines);
  if (game.on_track()) {
    const Path* const ghost = settings.ghost && records ? &records->ghost : nullptr;
    const Scene scene = live_scene(session.race(), player, settings.smooth, ghost);
    renderer_.draw(scene, camera, settings, picture);
    if (has_menu_over(session)) return;
    const bool finishing = game.phase() == Phase::kFinishing;
    Readout readout = read_out(scene, finishing, settings.kilometres);
    static const Benchmark none;
    read_sectors(scene, records ? records->benchmark : none, readout);
    hud_.draw(easel, scene, readout, camera);
    const char* const hint = settings.hints ? hint_for(session.race()[player].advice()) : nullptr;
    if (hint) return ui::draw_caption(easel, hint);
  } else {
    renderer_.broadcast(demonstration(session, player), Angle::kTelevision, settings, picture);
    if (has_menu_over(session)) return;
    draw_menus(session, player, spare, picture);
  }
  ui::draw_caption(easel, waiting_line(session, player));
}

void RemasteredView::draw_aid_lamps(const Aiding& aiding, const Picture& picture) {
  ui::draw_aid_lamps(Easel(stencils_, picture, ui::Hud::kLines), aiding);
}

// On the chosen track, once there is one.
Scene RemasteredView::demonstration(const Session& session, int player) {
  const Seat& seat = session.seat(player);
  const Cycles now = seat.machine().now();
  if (seat.game().has_unpacked()) {
    // Asking for the race's own circuit would finish its survey in this one frame.
    const Circuit* const known = preview_.find(seat.game().track_checksum());
    const Venue venue = {known ? *known : session.race().circuit(), session.race().artwork()};
    return demonstration_.scene(&venue, now);
  }
  const Track* const track = session.home().sets_style() ? session.shown_track() : nullptr;
  const std::optional<Venue> venue =
      track ? preview_.of(*session.launcher().content(), *track) : std::nullopt;
  return demonstration_.scene(venue ? &*venue : nullptr, now);
}

void RemasteredView::prepare(const Content* content) {
  renderer_.prepare(demonstration_.scene(nullptr, 0).circuit);
  const std::size_t tracks = content ? std::min(content->tracks.size(), Preview::kMostTracks) : 0;
  for (std::size_t i = 0; i < tracks; ++i) {
    if (const std::optional<Venue> venue = preview_.of(*content, content->tracks[i]))
      renderer_.prepare(venue->circuit);
  }
}

void RemasteredView::draw_menus(const Session& session, int player, Player& spare,
                                const Picture& picture) {
  const Easel easel(stencils_, picture, ui::kPageLines);
  if (session.mode() == Mode::kCard) return ui::draw_title(easel);
  ui::draw_track_name(easel, track_name(session));
  const std::optional<Page> page = present_page(session, player, spare);
  if (!page) return;
  ui::draw_page(easel, *page);
  if (session.mode() != Mode::kKeyboard) ui::draw_hints(easel, page->hints);
}

void RemasteredView::draw_overlay(const Session& session, const BestLaps& records,
                                  const Picture& picture) {
  const Easel easel(stencils_, picture, ui::kPageLines);
  if (session.mode() == Mode::kKeyboard) {
    ui::draw_keyboard(easel, session.keyboard());
    ui::draw_hints(easel, kKeyboardHints);
  } else if (has_menu_over(session)) {
    const Page page = session.mode() == Mode::kPause
                          ? pause_page(session.pause_menu(), session.objections())
                          : records_page(records, track_name(session));
    easel.dim();
    ui::draw_page(easel, page);
    ui::draw_hints(easel, page.hints);
  }
}

void RemasteredView::draw_own_menu(const Session& session, const Profile& profile,
                                   const OutputSettings& settings, const Picture& picture) {
  const Easel easel(stencils_, picture, ui::kPageLines);
  const Track* const track = session.shown_track();
  // The page of settings shows the option, which only a reset looks at.
  PlaySettings rules = session.rules();
  rules.start = session.settings().start;
  const Home::Situation situation = session.situation();
  const HomePage page = home_page(
      {session.home(), situation, session.adapter(), session.driving_pad(), rules, settings,
       track_name(session), profile, track ? track_key(*track) : session.track(),
       track ? track->id : TrackId::kUnknown, session.pausing_player()});
  // The view is left bright while it is being chosen.
  const Screen screen = session.home().navigator().screen();
  if (session.mode() != Mode::kHome && screen != Screen::kView && screen != Screen::kDisplay)
    easel.dim();
  const Scene scene = session.seat().game().on_track()
                          ? live_scene(session.race(), 0, settings.smooth, nullptr)
                          : demonstration(session, 0);
  ui::draw_home_page(easel, page, map_, track ? &scene : nullptr);
}

void RemasteredView::draw_replay(const Session& session, const Timeline& timeline,
                                 const OutputSettings& settings, const Picture& picture) {
  const ReplayControls& controls = session.home().replay();
  const Easel easel(stencils_, picture, ui::kPageLines);
  const std::optional<Scene> scene = replay_.scene(timeline, session.reel(), controls.viewing());
  if (!scene) {
    easel.box({0, 0, picture.width, picture.height}, ui::ink::kSlate);
    ui::draw_caption(easel, "This race came before the state was loaded");
    return ui::draw_hints(easel, {{{"B", "back"}}});
  }
  renderer_.broadcast(*scene, controls.viewing().angle, settings, picture);
  ui::draw_replay_overlay(easel, *scene, controls, session.reel(), timeline.first(),
                          replay_.moment());
}

bool RemasteredView::draw_devices(const Session& session, const Picture& picture) {
  const Adapter& adapter = session.adapter();
  const std::optional<int> touch = adapter.port_with(Device::kTouch);
  const std::optional<int> mouse = adapter.port_with(Device::kMouse);
  if ((session.in_own_menus() && !session.is_replaying()) || (!touch && !mouse)) return false;
  const Easel easel(stencils_, picture, ui::kPageLines);
  const auto& pads = adapter.adapted().pads;
  if (touch) ui::draw_touch_pad(easel, adapter.use(*touch) == Adapter::Use::kCar, pads[*touch]);
  if (mouse && adapter.use(*mouse) == Adapter::Use::kCar)
    ui::draw_mouse_wheel(easel, pads[*mouse].left_x);
  return true;
}

PagePoint RemasteredView::page_point(const Touch& touch, int width, int height) {
  const Easel easel(stencils_, {nullptr, width, height, width}, ui::kPageLines);
  return {(touch.x * width / 1000 - ui::page_left(easel)) * 256 / easel(256),
          touch.y * height / 1000 * 256 / easel(256)};
}

}  // namespace revs
