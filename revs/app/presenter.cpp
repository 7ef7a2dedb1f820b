#include "revs/app/presenter.hpp"

#include <algorithm>

#include "revs/race/live_scene.hpp"
#include "revs/render/keyboard_overlay.hpp"
#include "revs/render/original/menu_page.hpp"
#include "revs/render/original/prompt_hint.hpp"
#include "revs/render/overlays.hpp"

namespace revs {
namespace {

constexpr int kSplitLines = 480;

const emu::Raster& raster_for(const Session& session) {
  return session.seat().runs_other_software() ? session.other_software().raster() : kGameRaster;
}

void black_out(const Picture& picture) {
  for (int y = 0; y < picture.height; ++y)
    fill_pixels(picture.row(y), picture.width, colour::kBlack);
}

bool cursor_is_high(const emu::Display& display) {
  using Crtc = emu::Crtc6845;
  const Crtc& crtc = display.crtc();
  const int offset = emu::word(crtc.reg(Crtc::kCursorLow), crtc.reg(Crtc::kCursorHigh)) -
                     emu::word(crtc.reg(Crtc::kStartAddressLow), crtc.reg(Crtc::kStartAddressHigh));
  const int cells = crtc.reg(Crtc::kHorizontalDisplayed) * crtc.reg(Crtc::kVerticalDisplayed);
  return (offset & (display.ula().teletext() ? 0x3FF : 0x3FFF)) < cells / 2;
}

/// For a player who is ready to drive, and has nothing to see until the other is too.
bool draw_wait(const Picture& picture, const Session& session, int player) {
  const std::optional<Awaited> awaited = session.long_awaited();
  if (!awaited || awaited->reason != Awaited::For::kWings || awaited->player == player)
    return false;
  draw_awaited(picture, awaited->player);
  return true;
}

/// Returns whether the mode has one.
bool draw_overlay(const Canvas& canvas, const Session& session, const BestLaps& records) {
  using Task = OtherSoftware::Task;
  const Seat& seat = session.seat();
  switch (session.mode()) {
    case Mode::kPause: draw_pause_menu(canvas, session.pause_menu(), session.objections()); break;
    case Mode::kRecords: draw_records_page(canvas, records); break;
    case Mode::kKeyboard:
      if (const OtherSoftware& other = session.other_software(); other.task() != Task::kTyping) {
        draw_pad_keys(canvas, session.keyboard(), other.pad_keys(),
                      other.task() == Task::kAwaitingButton);
        break;
      }
      draw_keyboard(canvas, session.keyboard(),
                    seat.runs_other_software() && cursor_is_high(seat.machine().display()));
      break;
    default: return false;
  }
  return true;
}

}  // namespace

void Presenter::configure(const OutputSettings& settings) {
  settings_ = settings;
  const Layout largest = Layout::of(settings.aspect, std::max(settings.lines, kSplitLines));
  cockpit_.reserve(largest);
  pixels_.reserve(
      std::max(largest.width * largest.height, kGameRaster.width() * kGameRaster.height()));
}

void Presenter::prepare(const Session& session) {
  if (settings_.view == View::kRemastered || session.mode() == Mode::kHome)
    remastered_.prepare(session.launcher().content());
}

void Presenter::restart_view_steps(const Session& session) {
  for (int player = 0; player < kPlayers; ++player)
    ignored_view_steps_[player] = session.view_steps(player);
  views_chosen_ = session.home().views_chosen();
}

Presenter::Viewpoint Presenter::viewpoint(const Session& session, int player) const {
  constexpr int kFirstCamera = static_cast<int>(View::kRemastered);
  const int chosen = static_cast<int>(settings_.view) +
                     (settings_.view == View::kRemastered ? static_cast<int>(settings_.camera) : 0);
  if (session.mode() == Mode::kHome ||
      (session.in_own_menus() && session.seat().runs_other_software()))
    return {View::kRemastered, settings_.camera};
  const int ignored =
      views_chosen_ == session.home().views_chosen() ? ignored_view_steps_[player] : 0;
  const int step = modulo(chosen + session.view_steps(player) - ignored, kViewSteps);
  return {static_cast<View>(std::min(step, kFirstCamera)),
          static_cast<Mount>(std::max(step - kFirstCamera, 0))};
}

template <class Test>
bool Presenter::shows_view(const Session& session, Test test) const {
  const auto passes = [&](int player) { return test(viewpoint(session, player).view); };
  return splits(session) ? passes(0) || passes(1) : passes(watched_player(session));
}

// On a wide split screen, and behind the core's own menus, the enhanced view stands in for the
// original.
bool Presenter::is_wide(const Session& session) const {
  if (session.in_own_menus()) return true;
  return !session.seat().runs_other_software() &&
         shows_view(session, [](View view) { return view != View::kOriginal; });
}

// A split screen needs 480 lines, and the size must not change as the players head for the track.
Layout Presenter::layout(const Session& session) const {
  const bool two = session.rules().two_players || session.race().linked();
  const bool may_split = two && settings_.watch == Watch::kBoth;
  return Layout::of(settings_.aspect, std::max(settings_.lines, may_split ? kSplitLines : 0));
}

bool Presenter::splits(const Session& session) const {
  return session.race().linked() && settings_.watch == Watch::kBoth;
}

int Presenter::watched_player(const Session& session) const {
  return session.race().linked() && settings_.watch == Watch::kSecond ? 1 : 0;
}

Geometry Presenter::geometry(const Session& session) const {
  const emu::Raster& raster = raster_for(session);
  const Layout wide = layout(session);
  const int max_width = Layout::of(Aspect::k32To9, wide.height).width;
  const int max_height = std::max({wide.height, kFullRaster.height(), raster.height()});
  if (is_wide(session)) {
    return {wide.width, wide.height, max_width, max_height, wide.width, wide.height};
  }
  // A 4:3 PAL picture is 52 microseconds wide and 288 scanlines high.
  return {
      raster.width(),       raster.height(), max_width, max_height, 4 * raster.microseconds * 288,
      3 * raster.lines * 52};
}

bool Presenter::needs_hints(const Session& session, int player) const {
  const bool shown = splits(session) || player == watched_player(session);
  return settings_.hints && shown && viewpoint(session, player).view != View::kRemastered;
}

void Presenter::find_on_page(const Session& session, Touch& touch) {
  if (!touch.down) return;
  const Layout whole = layout(session);
  touch.on_page = remastered_.page_point(touch, whole.width, whole.height);
}

emu::Monitor* Presenter::monitor(const Session& session) {
  const Seat& seat = session.seat();
  const bool teletext = !seat.game().on_track() &&
                        shows_view(session, [](View view) { return view != View::kRemastered; });
  if (is_wide(session) && !teletext) return nullptr;
  emu::Monitor& monitor = monitor_for(session);
  monitor.change_raster(raster_for(session));
  return &monitor;
}

emu::Monitor& Presenter::monitor_for(const Session& session, bool second_player) {
  return second_player || session.seat().runs_other_software() ? second_monitor_ : game_monitor_;
}

Picture Presenter::blank(int width, int height) {
  pixels_.resize(static_cast<std::size_t>(width) * height);
  return {pixels_.data(), width, height, width};
}

Picture Presenter::draw(const Session& session, const Frame& frame, const Profile& profile) {
  if (session.is_replaying()) {
    const Picture picture = blank(layout(session).width, layout(session).height);
    remastered_.draw_replay(session, timeline_, settings_, picture);
    remastered_.draw_devices(session, picture);
    return picture;
  }
  const Subject subject = {session, frame, session.timekeeper().records(session.race(), profile)};
  const Picture picture = is_wide(session) ? draw_wide(subject)
                          : splits(session) && !session.seat().runs_other_software()
                              ? draw_original_split(subject)
                              : draw_original(subject, watched_player(session));
  bool overlaid = false;
  if (session.in_own_menus()) {
    remastered_.draw_own_menu(session, profile, settings_, picture);
  } else if (is_wide(session) &&
             shows_view(session, [](View view) { return view == View::kRemastered; })) {
    remastered_.draw_overlay(session, subject.records, picture);
  } else {
    overlaid = draw_overlay(Canvas(picture), session, subject.records);
  }
  overlaid |= remastered_.draw_devices(session, picture);
  for (emu::Monitor* const monitor : {&game_monitor_, &second_monitor_}) {
    if (overlaid && picture.pixels == monitor->pixels().data()) monitor->drawn_over();
  }
  return picture;
}

Picture Presenter::draw_original(const Subject& subject, int player) {
  const Seat& seat = subject.session.seat(player);
  // With a monitor each, two players' lines need not be drawn afresh in every frame.
  emu::Monitor& monitor = monitor_for(subject.session, player == 1 && !subject.frame.shown_on);
  if (monitor.change_raster(raster_for(subject.session)) || subject.frame.shown_on != &monitor) {
    // The machine stood still, or stopped within a field, so a copy shows its next whole one.
    emu::SilentLog log;
    const Wiring wiring = copy_player(subject.session, player);
    if (!seat.at_field_start()) copy_.seat().run(std::nullopt, nullptr, wiring, log);
    copy_.seat().run(std::nullopt, &monitor, wiring, log);
  }
  const emu::Raster& raster = monitor.raster();
  const Picture picture = {monitor.pixels().data(), raster.width(), raster.height(),
                           raster.width()};
  if (seat.game().quick_starting()) {
    black_out(picture);
    monitor.drawn_over();
  } else if (draw_wait(picture, subject.session, player)) {
    monitor.drawn_over();
  } else {
    for (const RowRange rows :
         draw_prompt_hint(picture, seat.game().prompt(), seat.machine().display()))
      monitor.drawn_over(rows.first, rows.end);
  }
  return picture;
}

// The cockpit has two rows of pixels to each of its own, so half the height loses none of it.
Picture Presenter::draw_original_split(const Subject& subject) {
  const Picture both = blank(kGameRaster.width(), kGameRaster.height());
  for (int player = 0; player < kPlayers; ++player) {
    const Picture own = draw_original(subject, player);
    for (int y = 0; y < both.height / 2; ++y)
      std::copy_n(own.row(2 * y), both.width, both.row(player * both.height / 2 + y));
  }
  return both;
}

Picture Presenter::draw_wide(const Subject& subject) {
  const Layout whole = layout(subject.session);
  const Picture picture = blank(whole.width, whole.height);
  if (!splits(subject.session)) {
    draw_player(subject, watched_player(subject.session), whole, picture);
    return picture;
  }
  const Layout half = whole.half();
  const int right = picture.width - half.width;
  const int down = picture.height - half.height;
  black_out(whole.splits_sideways() ? picture.part(half.width, 0, right - half.width, half.height)
                                    : picture.part(0, half.height, half.width, down - half.height));
  draw_player(subject, 0, half, picture.part(0, 0, half.width, half.height));
  draw_player(subject, 1, half, picture.part(right, down, half.width, half.height));
  return picture;
}

void Presenter::draw_player(const Subject& subject, int player, const Layout& layout,
                            const Picture& picture) {
  const Race& race = subject.session.race();
  const Game& game = race[player].seat().game();
  const auto [view, camera] = viewpoint(subject.session, player);
  const TrackRecords* const records = subject.records.for_driver(race[player].aiding().aids);
  if (view == View::kRemastered) {
    remastered_.draw(subject.session, player, camera, settings_, records, copy_, picture);
  } else if (game.on_track()) {
    const Path* const ghost = settings_.ghost && records ? &records->ghost : nullptr;
    world_.draw(live_scene(race, player, settings_.smooth, ghost), layout, picture);
    cockpit_.set_layout(layout);
    cockpit_.draw(settled_dials(subject.session, player), race.artwork(), picture);
    remastered_.draw_aid_lamps(race[player].aiding(), picture);
  } else if (game.phase() >= Phase::kChangingScreen) {
    black_out(picture);
    draw_wait(picture, subject.session, player);
  } else {
    draw_menu_page(draw_original(subject, player), picture);
  }
}

Wiring Presenter::copy_player(const Session& session, int player) {
  copy_ = session.race()[player];
  return {session.rules().for_seat(player), copy_};
}

// The game rubs out its needle and steering mark before it draws them again. If the frame ends in
// between, a copy of the machine finishes the job.
CockpitScreen Presenter::settled_dials(const Session& session, int player) {
  const auto unsettled = [](const Seat& seat) {
    return seat.game().phase() == Phase::kRedrawingDials;
  };
  if (!unsettled(session.seat(player))) return session.seat(player).screen();
  constexpr Cycles kStep = 1000;
  constexpr int kMostSteps = 20;
  emu::SilentLog log;
  const Wiring wiring = copy_player(session, player);
  Seat& seat = copy_.seat();
  for (int step = 0; step < kMostSteps && unsettled(seat); ++step)
    seat.run(seat.machine().now() + kStep, nullptr, wiring, log);
  return seat.screen();
}

}  // namespace revs
