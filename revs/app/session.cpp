#include "revs/app/session.hpp"

#include <array>
#include <utility>

#include "revs/game/test_card.hpp"

namespace revs {
namespace {

/// Frames for which one player waits for the other before being told so.
constexpr u8 kPatience = 50;

constexpr std::array<i16, emu::Sound::kSampleRate / 50> kSilence{};

}  // namespace

Session::Session(std::vector<Disc> discs, const PlaySettings& settings, const AcornRoms& acorn_roms)
    : launcher_(std::move(discs)), settings_(settings), race_(acorn_roms) {
  reset();
}

void Session::reset() {
  home_.forget_outing();
  if (!adapter_.raw().netplay) home_.season_keeper().forget();
  reel_ = {};
  launcher_.start(race_.host(), settings_);
  greet_launcher();
  soundscape_.reset();
  if (mode_ == Mode::kCard) soundscape_.prepare_demonstration();
}

void Session::change_track() {
  launcher_.change_track(race_.host());
  follow_launcher();
}

void Session::set_discs(std::vector<Disc> discs) {
  launcher_.set_discs(std::move(discs), race_.host(), mode_ == Mode::kCard ? settings_ : rules());
  if (mode_ == Mode::kHome && launched_mode() != mode_) home_.forget_outing();
  if (mode_ < Mode::kPlay || (mode_ == Mode::kHome && launched_mode() != mode_)) greet_launcher();
}

void Session::set_drive(unsigned selected, bool ejected) {
  launcher_.set_drive(selected, ejected, race_.host());
}

Mode Session::launched_mode() const {
  if (launcher_.stage() == Launcher::Stage::kTestCard) return Mode::kCard;
  if (launcher_.stage() == Launcher::Stage::kHome) return Mode::kHome;
  return launcher_.stage() == Launcher::Stage::kTrackMenu ? Mode::kMenu : Mode::kPlay;
}

void Session::follow_launcher() {
  mode_ = launched_mode();
  keyboard_ = {};
  other_software_.start_afresh();
  frames_waited_ = 0;
  race_.start_afresh();
  reel_.end();
}

Frame Session::run_frame(const Controls& raw, Profile& profile, emu::Monitor* monitor,
                         emu::Log& log) {
  prompter_.recall(profile.preferences(), race_.host().game());
  home_.begin_frame(profile, raw.netplay);
  look_for_result(profile, raw.netplay);
  const Controls& controls = adapt(raw, profile);
  typist_input_.update(controls.pads[typist_]);
  race_.read_pads(controls);
  for (int pad = 0; pad < kMaxPads; ++pad) {
    if (controls.pads[pad].in_use()) pads_used_ |= emu::low_byte(1 << pad);
  }
  timekeeper_.begin_frame(race_, profile);
  const bool was_typing = mode_ == Mode::kKeyboard;

  if (in_own_menus()) {
    run_own_menus(profile);
  } else if (asks_for_home()) {
    go_home();
  } else if (mode_ >= Mode::kPlay) {
    update_pause();
  }
  switch (mode_) {
    case Mode::kCard:
      feed_test_card(race_.host().machine(), controls.pads[driving_pad()], controls.keyboard);
      break;
    case Mode::kMenu:
      launcher_.run_track_menu(race_.host(), menu_input_);
      mode_ = launched_mode();
      break;
    case Mode::kPlay:
    case Mode::kKeyboard: play(controls, profile); break;
    case Mode::kPause:
    case Mode::kRecords:
    case Mode::kFullPause: return paused_frame();
    case Mode::kHome: break;
  }

  const bool by_fields = settings_.refresh == 50 && !race_.linked();
  const bool whole_field = by_fields && seat().at_field_start();
  const int players = race_.size();
  const bool was_on_track = seat().game().on_track();
  Frame frame = {race_.run_frame(rules(), by_fields ? monitor : nullptr, log),
                 whole_field ? monitor : nullptr};
  timekeeper_.end_frame(race_, players, profile);
  reel_.follow(race_, true, settings_.refresh);
  soundscape_.advance(race_,
                      mode_ == Mode::kCard || (mode_ == Mode::kHome && !is_replaying())
                          ? Soundscape::Activity::kDemonstration
                          : Soundscape::Activity::kRace,
                      frame.sounds[0].size());
  other_software_.watch(seat(), frame.sounds[0]);
  frame.notice = note_waiting();
  if (!was_typing && mode_ == Mode::kKeyboard && seat().runs_other_software() &&
      other_software_.task() == OtherSoftware::Task::kTyping)
    frame.notice = "L or R puts the chosen key on a button.";
  if (!was_on_track && seat().game().on_track()) frame.notice = unavailable_assist();
  return frame;
}

Frame Session::paused_frame() {
  reel_.follow(race_, false, settings_.refresh);
  const std::size_t samples = emu::Sound::kSampleRate / settings_.refresh;
  soundscape_.advance(race_, Soundscape::Activity::kPause, samples);
  return {{Span<const i16>(kSilence).subspan(0, samples)}};
}

const char* Session::note_waiting() {
  constexpr std::array<std::array<const char*, kPlayers>, 3> kNotices = {{
      {"Waiting for player 1 to set their wings.", "Waiting for player 2 to set their wings."},
      {"Waiting for player 1 to start their engine.",
       "Waiting for player 2 to start their engine."},
      {"Waiting for player 1 to finish or retire.", "Waiting for player 2 to finish or retire."},
  }};
  const std::optional<Awaited> awaited = race_.awaited();
  frames_waited_ = awaited ? std::min<u8>(frames_waited_ + 1, kPatience + 1) : 0;
  if (!awaited || frames_waited_ != kPatience) return nullptr;
  return kNotices[static_cast<int>(awaited->reason)][awaited->player];
}

std::optional<Awaited> Session::long_awaited() const {
  return frames_waited_ >= kPatience ? race_.awaited() : std::nullopt;
}

const char* Session::unavailable_assist() const {
  const int players = rules().two_players ? kPlayers : 1;
  const bool wanted = std::any_of(settings_.seats.begin(), settings_.seats.begin() + players,
                                  [](const Assists& seat) { return seat.steering_assistance; });
  const Game& game = seat().game();
  if (!wanted || game.phase() == Phase::kAbsent || game.engine() == Engine::kSuperior)
    return nullptr;
  return "Acornsoft's edition of Revs has no steering assistance. Superior Software's has.";
}

Motors Session::motors(int pad) const {
  if (paused()) return {};
  if (race_.linked()) return pad < race_.size() ? race_[pad].motors() : Motors{};
  return pad == driving_pad() ? race_[0].motors() : Motors{};
}

bool Session::waiting() const {
  return seat().game().phase() == Phase::kFinishing && !race_.linked() && !paused();
}

void Session::update_pause() {
  const auto pressed = [this](Button button) { return menu_input_.pressed(button); };
  const bool other = seat().runs_other_software();
  if (mode_ == Mode::kRecords) {
    if (pressed(Button::kA) || pressed(Button::kB) || pressed(Button::kStart)) mode_ = Mode::kPause;
  } else if (mode_ == Mode::kPause && pressed(Button::kX) && !other) {
    mode_ = Mode::kFullPause;
    home_.show_pause_menu();
  } else if (mode_ == Mode::kPause) {
    if (const auto chosen = pause_menu_.update(menu_input_, objections())) obey(*chosen);
  } else if (pressed(Button::kStart) ||
             (home_.sets_style() && menu_input_.pressed(emu::Key::kEscape))) {
    paused_from_ =
        std::exchange(mode_, home_.has_been_visited() && !other ? Mode::kFullPause : Mode::kPause);
    if (mode_ == Mode::kFullPause) home_.show_pause_menu();
    pause_menu_ = PauseMenu(other);
    other_software_.ignore_held_buttons();
    paused_by_ = 0;
    for (int player = 1; player < race_.size(); ++player) {
      if (race_.menu_input(player).pressed(Button::kStart)) paused_by_ = emu::low_byte(player);
    }
  }
}

// PITS and RETIRE are for the player who paused.
void Session::obey(PauseMenu::Item item) {
  mode_ = paused_from_;
  menu_input_.consume();
  typist_input_.consume();
  for (int player = 0; player < race_.size(); ++player) {
    race_.menu_input(player).consume();
    if (item != PauseMenu::kRecords) race_[player].seat().resume();
  }
  Seat& own = race_[pausing_player()].seat();
  switch (item) {
    case PauseMenu::kPits: own.leave(Leave::kPits); break;
    case PauseMenu::kRetire: own.leave(Leave::kRetire); break;
    case PauseMenu::kRestart:
      race_.host().leave(Leave::kRestart);
      mode_ = Mode::kPlay;
      break;
    case PauseMenu::kChangeTrack: change_track(); break;
    case PauseMenu::kRecords: mode_ = Mode::kRecords; break;
    case PauseMenu::kKeyboard: open_keyboard(Button::kA, OtherSoftware::Task::kTyping); break;
    case PauseMenu::kButtons: open_keyboard(Button::kA, OtherSoftware::Task::kChoosingKey); break;
    default: break;
  }
}

PauseMenu::Objections Session::objections() const {
  const Seat& own = seat(pausing_player());
  PauseMenu::Objections to{};
  to[PauseMenu::kPits] = own.objection(Leave::kPits);
  to[PauseMenu::kRetire] = own.objection(Leave::kRetire);
  if (pausing_player() != 0 && seat().restarting())
    to[PauseMenu::kPits] = to[PauseMenu::kRetire] = "The game is restarting";
  to[PauseMenu::kRestart] = own.objection(Leave::kRestart);
  to[PauseMenu::kChangeTrack] = launcher_.objection_to_changing_track();
  return to;
}

void Session::play(const Controls& controls, Profile& profile) {
  const bool was_typing = mode_ == Mode::kKeyboard;
  const emu::Keyboard typed = update_keyboard(profile);
  const bool typing = was_typing || mode_ == Mode::kKeyboard;
  // Of two players, the typist's keys go to their own machine.
  const int typists_seat = typist_ < race_.size() ? typist_ : 0;
  if (typing) {
    menu_input_.consume(typist_input_);
    if (typist_ < race_.size()) race_.menu_input(typist_).consume();
  }

  Seat& host = race_.host();
  emu::Keyboard keys = controls.keyboard;
  if (typists_seat == 0) keys |= typed;
  if (host.runs_other_software()) keys |= keys_from_pad(controls, typing, profile);
  const bool break_was_down = std::exchange(break_down_, keys.pressed(kBreakKey));
  if (break_down_ && !break_was_down) {
    // The built-in OS has no BASIC to return to.
    if (!host.runs_acorn_os()) return reset();
    host.press_break(keys);
  }
  if (host.game().prompt() == Prompt::kMode && !home_.sets_style() &&
      menu_input_.pressed(Button::kB) && !launcher_.objection_to_changing_track()) {
    return change_track();
  }

  if (host.game().phase() != Phase::kAbsent) profile.note(prompter_.follow(host.game()));
  for (int player = 0; player < race_.size(); ++player) {
    race_[player].seat().set_keyboard(player == 0              ? keys
                                      : player == typists_seat ? typed
                                                               : emu::Keyboard{});
    give_pad(player, controls, typing);
  }
  if (host.runs_other_software()) plug_in_both_joysticks(controls, typing);
}

void Session::give_pad(int player, const Controls& controls, bool typing) {
  const int pad = player == 0 ? driving_pad() : player;
  const bool types = typing && pad == typist_;
  step_view(player, controls.pads[pad], types);
  race_[player].take_input(types ? Pad{} : controls.pads[pad],
                           race_.linked() ? race_.menu_input(player) : menu_input_,
                           rules().for_seat(player));
}

// With the BBC's joystick, X is the fire button.
void Session::step_view(int player, const Pad& pad, bool typing) {
  const bool held = pad.held(Button::kX);
  const bool pressed = !std::exchange(view_buttons_[player], held) && held;
  if (pressed && !typing && seat(player).game().is_driving() && !seat(player).reads_joystick())
    view_steps_[player] = static_cast<u8>((view_steps_[player] + 1) % kViewSteps);
}

// Drivers who take turns each have their own pad, if there is one. Otherwise it is the first that
// anyone has used, which on a docked handheld is not the one in port 1.
int Session::driving_pad() const {
  if (seat().game().has_two_players()) return 0;
  const int turn = seat().game().phase() == Phase::kAbsent ? 0 : seat().turn();
  if (turn > 0 && turn < kMaxPads && emu::bit(pads_used_, turn)) return turn;
  for (int pad = 0; pad < kMaxPads; ++pad) {
    if (emu::bit(pads_used_, pad)) return pad;
  }
  return 0;
}

}  // namespace revs
