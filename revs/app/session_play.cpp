// The part of Session that gives the controls to the machines, while software is running.
#include <utility>

#include "revs/app/session.hpp"
#include "revs/game/bbc_controls.hpp"

namespace revs {

// Looks for a press that leaves the game for the core's menus. Start pauses anywhere. From the
// game's first menu, X goes Home and B goes back to the list of tracks.
void Session::check_for_menu_press() {
  MenuInput& input = state_.inputs.menu;
  Race& race = state_.race;
  const bool escapes = input.pressed(emu::Key::kEscape) && !seat().runs_other_software();
  const bool at_first_menu = state_.mode == Mode::kPlaying &&
                             seat().game().prompt() == Prompt::kMode &&
                             !seat().game().quick_starting();
  const std::size_t tracks = state_.drive.tracks().size();
  if (!seat().game().on_track()) state_.inputs.let_pad_in_use_drive();

  if (at_first_menu && tracks > 0 && (escapes || input.pressed(Button::kX))) return go_home();
  if (at_first_menu && input.pressed(Button::kB)) {
    RacePlan plan = race.plan();
    plan.circuit = CircuitId::kNone;
    if (seat().runs_acorn_os()) return state_.drive.disc() ? boot_disc() : void();
    if (tracks > 1) return start(plan);
    if (tracks == 1 && plan.origin == RacePlan::Origin::kOriginalGame) return go_home();
  }
  if (escapes || input.pressed(Button::kStart))
    pause(race.linked() && race.menu_input(1).pressed(Button::kStart) ? 1 : 0);
}

void Session::play(Profile& profile) {
  Race& race = state_.race;
  Seat& first_seat = race.first_seat();
  OtherSoftware& other = state_.other_software;
  const bool was_typing = state_.mode == Mode::kTyping;
  const emu::Keyboard typed = type(profile);
  const bool typing = was_typing || state_.mode == Mode::kTyping;
  // Of two players, the typist's keys go to their own machine.
  const int typists_seat = race.linked() && state_.typist.port == port_of(1) ? 1 : 0;
  if (typing) {
    state_.inputs.menu.consume(state_.typist.input);
    if (state_.typist.port == port_of(typists_seat)) race.menu_input(typists_seat).consume();
  }

  emu::Keyboard keys = state_.inputs.controls().keyboard;
  if (typists_seat == 0) keys |= typed;
  if (first_seat.runs_other_software()) {
    // The discs of a playlist are one game, so they share the first one's keys.
    const std::vector<Disc>& discs = state_.drive.discs();
    other.use_disc(discs.empty() ? 1 : discs[0].crc, profile);
    if (typing && state_.typist.port == port_of(0)) other.ignore_held_buttons();
    keys |= other.keys_of(pad_on(port_of(0), false));
  }
  const bool break_was_down = std::exchange(state_.break_is_down, keys.pressed(kBreakKey));
  if (state_.break_is_down && !break_was_down) {
    // The built-in OS has no BASIC to return to.
    if (!first_seat.runs_acorn_os()) return start_from_options();
    first_seat.press_break(keys);
  }
  keep_answers(profile);
  for (int player = 0; player < race.size(); ++player)
    race[player].seat().set_keyboard(player == 0         ? keys
                                     : typists_seat == 1 ? typed
                                                         : emu::Keyboard{});
  give_pads(typing);
}

void Session::keep_answers(Profile& profile) {
  Game& game = state_.race.first_seat().game();
  if (game.phase() == Phase::kAbsent) return;
  const Answers answers = state_.preference_tracker.follow(game);
  // In a quick start nobody is asked, so the second player has the circuit's wings too.
  if (game.quick_starting() && !state_.race.linked()) {
    PromptDefaults& second = state_.race[1].seat().game().prompt_defaults();
    second.rear_wing = game.prompt_defaults().rear_wing;
    second.front_wing = game.prompt_defaults().front_wing;
  }
  // In netplay the answer may have been another player's.
  if (answers.name || answers.wings)
    event(profile).keep_answers(is_netplay() ? Answers{} : answers);
}

void Session::give_pads(bool typing) {
  Race& race = state_.race;
  Seat& first_seat = race.first_seat();
  const SettingsBySeat settings = seat_settings();
  for (int player = 0; player < race.size(); ++player) {
    const Seat& own = race[player].seat();
    const int port = port_of(player);
    // With the BBC's joystick, X is the fire button.
    const bool may_change_view =
        own.game().is_driving() && !own.reads_joystick() && !(typing && port == state_.typist.port);
    state_.views.follow_button(player, pad_on(port, false).held(Button::kX), may_change_view);
    race[player].take_input(pad_on(port, typing),
                            race.linked() ? race.menu_input(player) : state_.inputs.menu,
                            settings[player]);
  }
  if (first_seat.runs_other_software())
    plug_in_joysticks(first_seat.machine(), pad_on(0, typing), pad_on(1, typing));
}

// Opens or runs the on-screen keyboard. Returns the keys that it is holding down.
emu::Keyboard Session::type(Profile& profile) {
  Typist& typist = state_.typist;
  const MenuInput& input = state_.inputs.menu;
  if (state_.mode == Mode::kPlaying) {
    if (input.pressed(Button::kSelect)) open_keyboard(Typist::Task::kTyping, Button::kSelect);
    return {};
  }
  const Typist::Outcome outcome = typist.update(input, seat().runs_other_software());
  if (outcome.closed) state_.mode = Mode::kPlaying;
  if (outcome.button_to_toggle || outcome.wants_usual_keys)
    state_.other_software.change_keys(outcome, typist.keyboard.key_at_cursor(), event(profile),
                                      !is_netplay());
  return outcome.keys;
}

void Session::open_keyboard(Typist::Task task, Button opened_by) {
  if (!state_.has_software()) return;
  state_.mode = Mode::kTyping;
  state_.typist.open(task, state_.inputs.port_holding(opened_by), state_.inputs.menu);
  state_.typist.input.consume();
}

Pad Session::pad_on(int port, bool typing) const {
  return typing && port == state_.typist.port ? Pad{} : state_.inputs.controls().pads[port];
}

}  // namespace revs
