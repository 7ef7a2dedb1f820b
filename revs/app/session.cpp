#include "revs/app/session.hpp"

#include <array>
#include <utility>

#include "revs/game/bbc_controls.hpp"
#include "revs/game/test_card.hpp"
#include "revs/render/records_page.hpp"

namespace revs {
namespace {

using Stage = Launcher::Stage;

constexpr std::array<i16, emu::Sound::kSampleRate / 50> kSilence{};

/// A second is divided as evenly as whole cycles allow.
Cycles next_frame_time(Cycles now, int refresh) {
  const Cycles in_second = now % emu::kCyclesPerSecond;
  const Cycles frame = in_second * refresh / emu::kCyclesPerSecond + 1;
  return now - in_second + (frame * emu::kCyclesPerSecond + refresh - 1) / refresh;
}

bool cursor_is_high(const emu::Display& display) {
  using Crtc = emu::Crtc6845;
  const Crtc& crtc = display.crtc();
  const int offset = emu::word(crtc.reg(Crtc::kCursorLow), crtc.reg(Crtc::kCursorHigh)) -
                     emu::word(crtc.reg(Crtc::kStartAddressLow), crtc.reg(Crtc::kStartAddressHigh));
  const int cells = crtc.reg(Crtc::kHorizontalDisplayed) * crtc.reg(Crtc::kVerticalDisplayed);
  return (offset & (display.ula().teletext() ? 0x3FF : 0x3FFF)) < cells / 2;
}

}  // namespace

Session::Session(std::vector<Disc> discs, const PlaySettings& settings, AcornRoms acorn_roms)
    : launcher_(std::move(discs)), settings_(settings), seat_(std::move(acorn_roms)) {
  reset();
}

void Session::reset() {
  pause_menu_ = {};
  keyboard_ = {};
  two_players_.unlink();
  launcher_.start(seat_, settings_);
}

Frame Session::run_frame(const Controls& controls, emu::Monitor* monitor, emu::Log& log) {
  menu_input_.update(controls);
  if (two_players_.linked()) two_players_.read_pads(controls);
  for (int player = 0; player < machines(); ++player) seat_of(player).game().laps().count_frame();
  for (int pad = 0; pad < kMaxPads; ++pad) {
    if (controls.pads[pad].buttons != 0) pads_used_ |= emu::low_byte(1 << pad);
  }

  if (launcher_.stage() >= Stage::kGame) update_pause_menu();
  if (pause_menu_.is_open())
    return {
        {kSilence.data(), static_cast<std::size_t>(emu::Sound::kSampleRate / settings_.refresh)},
        nullptr};

  switch (launcher_.stage()) {
    case Stage::kTestCard: feed_test_card(seat_.machine(), controls); break;
    case Stage::kTrackMenu: launcher_.run_track_menu(seat_, menu_input_); break;
    default: feed_game(controls); break;
  }
  const Frame frame = run_machines(monitor, log);
  two_players_.update_link(seat_);
  return frame;
}

Frame Session::run_machines(emu::Monitor* monitor, emu::Log& log) {
  const Cycles end =
      settings_.refresh == 50 ? 0 : next_frame_time(seat_.machine().now(), settings_.refresh);
  if (two_players_.linked()) {
    const auto sounds = two_players_.run(seat_, end, settings_, log);
    return {sounds[0], nullptr, sounds[1]};
  }
  const bool whole_field = end == 0 && seat_.at_field_start();
  if (end == 0) {
    seat_.run_field(settings_, monitor, log);
  } else {
    seat_.run_until(end, settings_, log);
  }
  return {seat_.machine().take_sound(), whole_field ? monitor : nullptr};
}

void Session::recall(const Preferences& preferences) {
  if (std::exchange(recalled_, true)) return;
  preferences_ = preferences;
  seat_.game().suggestions().name = preferences.name;
}

// A track with no wings of its own yet is offered the last ones used.
void Session::keep_preferences() {
  Game& game = seat_.game();
  Suggestions& suggestions = game.suggestions();
  Wings& wings = preferences_.wings[static_cast<int>(game.track())];
  if (std::exchange(wings_track_, track()) != track() && wings.rear != Wings::kNotSet) {
    suggestions.rear_wing = wings.rear;
    suggestions.front_wing = wings.front;
  }
  if (game.on_track()) wings = {suggestions.rear_wing, suggestions.front_wing};
  preferences_.name = suggestions.name;
}

Motors Session::motors(int pad) const {
  if (pause_menu_.is_open()) return {};
  if (two_players_.linked()) return pad < kPlayers ? seat(pad).game().motors() : Motors{};
  return pad == driving_pad() ? seat_.game().motors() : Motors{};
}

bool Session::waiting() const {
  return seat_.game().phase() == Phase::kFinishing && !two_players_.linked() &&
         !pause_menu_.is_open();
}

bool Session::draw_overlay(const Canvas& canvas, const TrackRecords* records) const {
  if (pause_menu_.shows_records()) {
    draw_records_page(canvas, records);
  } else if (pause_menu_.is_open()) {
    pause_menu_.draw(canvas, objections());
  } else if (keyboard_.is_open()) {
    keyboard_.draw(canvas,
                   seat_.runs_other_software() && cursor_is_high(seat_.machine().display()));
  } else {
    return false;
  }
  return true;
}

void Session::change_track() {
  two_players_.unlink();
  launcher_.change_track(seat_);
  keyboard_ = {};
}

// PITS and RETIRE are for the player who paused.
void Session::update_pause_menu() {
  if (!pause_menu_.is_open())
    paused_by_ =
        two_players_.linked() && two_players_.menu_input(1).pressed(Button::kStart) ? 1 : 0;
  const auto chosen = pause_menu_.update(menu_input_, objections());
  if (!chosen) return;
  menu_input_.consume();
  for (int player = 0; player < kPlayers; ++player) two_players_.menu_input(player).consume();
  Seat& own = seat_of(pausing_player());
  switch (*chosen) {
    case PauseMenu::kPits: own.game().leave(Leave::kPits, own.memory()); break;
    case PauseMenu::kRetire: own.game().leave(Leave::kRetire, own.memory()); break;
    case PauseMenu::kRestart: seat_.game().leave(Leave::kRestart, seat_.memory()); break;
    case PauseMenu::kChangeTrack: change_track(); break;
    default: break;
  }
}

PauseMenu::Objections Session::objections() const {
  const Seat& own = seat(pausing_player());
  const auto to = [&own](Leave how) { return own.game().objection(how, own.memory()); };
  return {nullptr,
          to(Leave::kPits),
          to(Leave::kRetire),
          to(Leave::kRestart),
          launcher_.objection_to_changing_track(),
          nullptr};
}

void Session::feed_game(const Controls& controls) {
  const bool was_open = keyboard_.is_open();
  emu::Keyboard keys = keyboard_.update(menu_input_);
  const bool typing = was_open || keyboard_.is_open();
  if (typing) menu_input_.consume();
  const Pad pad = typing ? Pad{} : controls.pads[driving_pad()];

  keys |= controls.keyboard;
  const bool break_was_down = std::exchange(break_down_, keys.pressed(kBreakKey));
  if (break_down_ && !break_was_down) {
    // The built-in OS has no BASIC to return to.
    if (!seat_.runs_acorn_os()) return reset();
    seat_.press_break(keys);
  }

  Game& game = seat_.game();
  if (game.prompt() == Prompt::kMode && menu_input_.pressed(Button::kB) &&
      !launcher_.objection_to_changing_track()) {
    change_track();
    return;
  }
  seat_.set_keyboard(keys);
  plug_in_joystick(seat_.machine(), pad);
  if (game.phase() != Phase::kAbsent) keep_preferences();
  if (!two_players_.linked()) return game.update(seat_.machine(), pad, menu_input_, settings_);

  if (typing) two_players_.menu_input(0).consume();
  game.update(seat_.machine(), pad, two_players_.menu_input(0), settings_);
  Seat& second = two_players_.second();
  plug_in_joystick(second.machine(), controls.pads[1]);
  second.game().update(second.machine(), controls.pads[1], two_players_.menu_input(1),
                       settings_.for_second_player());
}

// Drivers who take turns each have their own pad, if there is one, and otherwise share the first.
int Session::driving_pad() const {
  if (seat_.runs_other_software() || seat_.game().has_two_players()) return 0;
  const int driver = kDrivers - 1 - seat_.memory()[at::kCurrentPlayer];
  const bool has_own = driver > 0 && driver < kMaxPads && emu::bit(pads_used_, driver);
  return has_own && !seat_.memory().flag(at::kQualifyingTime) ? driver : 0;
}

}  // namespace revs
