#include "revs/app/presenter.hpp"

#include <algorithm>

#include "revs/render/enhanced/teletext.hpp"
#include "revs/render/original/text_cursor.hpp"
#include "revs/render/ui/menu_drawing.hpp"
#include "revs/render/ui/page_parts.hpp"
#include "revs/render/ui/pages.hpp"
#include "revs/render/ui/replay_overlay.hpp"

namespace revs {
namespace {

/// Behind a page, the television cameras show this many millimetres of height at their car.
constexpr i32 kHeightBehindPages = 8000;

void black_out(const Picture& picture) {
  for (int y = 0; y < picture.height; ++y)
    fill_pixels(picture.row(y), picture.width, colour::kBlack);
}

/// Copies every row, or every second one if the source is twice as high.
void copy_picture(const Picture& from, const Picture& to) {
  for (int y = 0; y < to.height; ++y)
    std::copy_n(from.row(y * (from.height / to.height)), to.width, to.row(y));
}

/// A player who has finished or retired watches the other, for as long as the other is racing.
int followed_player(const Race& race, int player) {
  const int other = partner_of(player);
  return race.is_done(player) && !race.is_done(other) && race[other].seat().game().on_track()
             ? other
             : player;
}

/// A player looks back by holding down on the d-pad, or B on the keyboard. A diagonal is only
/// clumsy steering, and with the BBC's joystick, down is the brake.
bool looks_back(const Session& session, int player) {
  const Controls& controls = session.state().inputs.controls();
  const Pad& pad = controls.pads[session.port_of(player)];
  const bool by_pad =
      pad.held(Button::kDown) && !pad.held(Button::kLeft) && !pad.held(Button::kRight);
  return session.mode() == Mode::kPlaying && !session.seat(player).reads_joystick() &&
         (by_pad || (player == 0 && controls.keyboard.pressed(emu::Key::kB)));
}

/// There is nothing to show of an idle machine, or of menus that the core is hurrying through.
bool has_blank_screen(const SessionState& state, int player) {
  return state.mode == Mode::kHome || state.race[player].seat().game().quick_starting();
}

}  // namespace

void Presenter::configure(const OutputSettings& settings) {
  settings_ = settings;
  const Layout largest = Layout::of(settings.aspect, std::max(settings.lines, kSplitLines));
  enhanced_cockpit_.reserve(largest);
  pixels_.reserve(
      std::max(largest.width * largest.height, kOverscanRaster.width() * kOverscanRaster.height()));
  page_pixels_.reserve(static_cast<std::size_t>(kGameRaster.width()) * kGameRaster.height());
}

void Presenter::prepare(const Session& session) {
  const bool has_machine_to_ask = session.seat().game().has_unpacked();
  const CircuitId circuit = session.mode() == Mode::kHome || has_machine_to_ask
                                ? session.circuit_in_view()
                                : session.race().plan().circuit;
  if (circuit != CircuitId::kNone || plan(session).shows(View::kRemastered))
    remastered_.prepare(director_.demonstration(session, circuit).circuit);
}

// The scenery is built in any view, so that a change of view is never slow.
void Presenter::prepare_a_little(const Session& session) {
  const CircuitId in_view = session.circuit_in_view();
  if (const Circuit* const circuit = director_.survey_a_little(session, in_view))
    remastered_.prepare_a_little(*circuit);
  if (const CircuitId on_page = session.circuit_on_page(); on_page != in_view)
    director_.survey_a_little(session, on_page);
}

void Presenter::find_on_page(const Session& session, Touch& touch) {
  if (!touch.down) return;
  // px() scales page units to pixels. Scaling a large length gives the ratio precisely.
  constexpr int kSampleLength = 256;
  const Geometry size = plan(session).geometry();
  const ui::Graphics gfx = page_graphics({nullptr, size.width, size.height, size.width});
  touch.on_page = {
      (touch.x * size.width / 1000 - ui::page_left(gfx)) * kSampleLength / gfx.px(kSampleLength),
      touch.y * size.height / 1000 * kSampleLength / gfx.px(kSampleLength)};
}

emu::Monitor* Presenter::monitor(const Session& session) {
  const ScreenPlan screen = plan(session);
  const bool shows_teletext = !session.seat().game().on_track() && screen.shows(View::kEnhanced);
  return !screen.is_wide || shows_teletext ? &look_ahead_.monitor(session, screen.raster) : nullptr;
}

Picture Presenter::blank(int width, int height) {
  pixels_.resize(static_cast<std::size_t>(width) * height);
  return {pixels_.data(), width, height, width};
}

ui::Graphics Presenter::page_graphics(const Picture& picture) {
  return {masks_, picture, ui::kPageHeight};
}
ui::Graphics Presenter::hud_graphics(const Picture& picture) {
  return {masks_, picture, ui::Hud::kHeight};
}

Picture Presenter::draw(const Session& session, const Frame& frame, const Profile& profile) {
  prepare_a_little(session);
  const DrawContext context = {session, session.state(), frame, profile, plan(session)};
  const Picture picture = context.plan.is_wide ? draw_wide(context) : draw_narrow(context);
  draw_over_all(context, picture);
  return picture;
}

// Draws the BBC's own picture. For a split screen each player's is halved in height, which loses
// nothing, as the cockpit has two rows of pixels for each of its lines.
Picture Presenter::draw_narrow(const DrawContext& context) {
  const ScreenPlan& screen = context.plan;
  const Race& race = context.state.race;
  const bool is_untouched =
      !screen.splits && !has_overlay(context) && !has_blank_screen(context.state, screen.watched);
  if (is_untouched)
    return look_ahead_.bbc_picture(context.session, context.frame, screen.raster,
                                   followed_player(race, screen.watched));

  const Picture whole = blank(screen.raster.width(), screen.raster.height());
  const int parts = screen.splits ? kPlayers : 1;
  for (int part = 0; part < parts; ++part) {
    const int player = screen.splits ? part : screen.watched;
    const Picture own =
        whole.part(0, part * whole.height / parts, whole.width, whole.height / parts);
    if (has_blank_screen(context.state, player)) {
      black_out(own);
    } else {
      copy_picture(teletext_page(context, followed_player(race, player)), own);
    }
    draw_over_view(context, player, true, own);
  }
  return whole;
}

// This is the BBC's own picture, with a mark at the character that a pad would change.
Picture Presenter::teletext_page(const DrawContext& context, int player) {
  const Seat& seat = context.session.seat(player);
  const emu::Display& display = seat.machine().display();
  const Picture own =
      look_ahead_.bbc_picture(context.session, context.frame, context.plan.raster, player);
  if (!asks_for_text(seat.game().prompt()) || !display.ula().teletext()) return own;

  page_pixels_.assign(own.pixels, own.row(own.height));
  const Picture marked = {page_pixels_.data(), own.width, own.height, own.width};
  draw_text_cursor(marked, display.crtc());
  return marked;
}

Picture Presenter::draw_wide(const DrawContext& context) {
  const Layout& whole = context.plan.layout;
  const Picture picture = blank(whole.width, whole.height);
  if (context.state.mode == Mode::kReplay) {
    draw_replay(context, picture);
  } else if (!context.plan.splits) {
    draw_wide_view(context, context.plan.watched, whole, picture);
  } else {
    const Layout half = whole.half();
    const int right = picture.width - half.width;
    const int down = picture.height - half.height;
    black_out(whole.splits_sideways()
                  ? picture.part(half.width, 0, right - half.width, half.height)
                  : picture.part(0, half.height, half.width, down - half.height));
    draw_wide_view(context, 0, half, picture.part(0, 0, half.width, half.height));
    draw_wide_view(context, 1, half, picture.part(right, down, half.width, half.height));
  }
  return picture;
}

// If one half of a split screen is wide, the other cannot be the original view, so the enhanced one
// stands in for it.
void Presenter::draw_wide_view(const DrawContext& context, int player, const Layout& layout,
                               const Picture& picture) {
  const auto [view, camera] = context.plan.viewpoints[player];
  const int followed = followed_player(context.state.race, player);
  const Game& game = context.session.seat(followed).game();
  if (view == View::kRemastered) {
    draw_remastered_view(context, followed,
                         looks_back(context.session, player) ? CameraMount::kLookingBack : camera,
                         picture);
  } else if (game.on_track()) {
    const Scene scene =
        Director::live(context.session, followed, context.plan.settings, context.profile);
    enhanced_world_.draw(scene, layout, picture);
    enhanced_cockpit_.set_layout(layout);
    enhanced_cockpit_.draw(look_ahead_.cockpit(context.session, followed), scene.artwork, picture);
    ui::draw_aid_lamps(hud_graphics(picture), scene.aid_activity);
  } else if (has_blank_screen(context.state, player) || game.phase() == Phase::kChangingScreen ||
             game.is_in_session()) {
    black_out(picture);
  } else {
    draw_teletext(teletext_page(context, player), picture);
  }
  draw_over_view(context, player, view != View::kRemastered, picture);
}

void Presenter::draw_remastered_view(const DrawContext& context, int player, CameraMount camera,
                                     const Picture& picture) {
  const Session& session = context.session;
  const OutputSettings& settings = context.plan.settings;
  const Game& game = session.seat(player).game();
  const bool is_under_menu = context.state.shows_menu();
  if (context.state.view_fade.is_dark()) return black_out(picture);
  if (game.on_track()) {
    const Scene scene = Director::live(session, player, settings, context.profile);
    remastered_.draw(scene, camera, settings, picture);
    if (!is_under_menu)
      hud_.draw(hud_graphics(picture), scene, read_out(scene, settings.kilometres), camera,
                settings.hud);
    return;
  }

  if (session.mode() == Mode::kHome) return draw_behind_home(context, picture);
  const CircuitId circuit = game.circuit();
  remastered_.broadcast(director_.demonstration(session, circuit, player),
                        ReplayCamera::kTelevision, settings, picture,
                        {kHeightBehindPages, Fraction::ratio(3, 4)});
  if (is_under_menu) return;
  const ui::Graphics gfx = page_graphics(picture);
  if (session.mode() == Mode::kNoDisc) return ui::draw_title(gfx);

  if (const TrackFile* const track = session.tracks().find(circuit))
    ui::draw_track_name(gfx, track->name);
  std::optional<Page> page = look_ahead_.game_page(session, player);
  if (!page) return;
  page->paint(context.state.preference_tracker.preferences().liveries_of_drivers());
  ui::draw_page(gfx, *page);
  if (session.mode() != Mode::kTyping)
    ui::draw_legend(gfx, page->legend, context.state.inputs.style);
}

// The cameras keep their car in whatever part of the picture the page leaves clear.
void Presenter::draw_behind_home(const DrawContext& context, const Picture& picture) {
  const MenuPage page = context.state.menu.page(context.session.menu_facts(context.profile));
  const Scene scene = director_.demonstration(context.session, page.circuit);
  if (page.panel == MenuPage::Panel::kPodium) {
    const auto livery = [&page](int place) {
      return page.table.row_list[place].driver.value_or(0);
    };
    return remastered_.podium(scene, {livery(0), livery(1), livery(2)}, context.plan.settings,
                              picture);
  }
  const ui::ClearColumns clear = ui::columns_left_clear(page_graphics(picture), page);
  remastered_.broadcast(
      scene, ReplayCamera::kTelevision, context.plan.settings, picture,
      {kHeightBehindPages, Fraction::ratio((clear.left + clear.right) / 2, picture.width)});
}

void Presenter::draw_replay(const DrawContext& context, const Picture& picture) {
  const SessionState& state = context.state;
  const ui::Graphics gfx = page_graphics(picture);
  const std::optional<Scene> scene = director_.replay(context.session);
  if (!scene) {
    gfx.box({0, 0, picture.width, picture.height}, ui::ink::kSlate);
    ui::draw_caption(gfx, "This race came before the state was loaded");
    return ui::draw_legend(gfx, {{{Control::kLeaveReplay, "back"}}}, state.inputs.style);
  }
  remastered_.broadcast(*scene, state.replay.playback().camera, context.plan.settings, picture);
  ui::draw_replay_overlay(gfx, *scene, state.replay, state.replay_index,
                          director_.timeline().first(), director_.replayed_snapshot(),
                          state.inputs.style);
}

}  // namespace revs
